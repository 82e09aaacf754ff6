#pragma once

#include <gtest/gtest.h>

#include <cstdlib>

/// Skips a test for want of something that CI must have, and there fails it.
#define SKIP_OUTSIDE_CI(reason)                                     \
    do {                                                            \
        if (std::getenv("CI") != nullptr) GTEST_FAIL() << (reason); \
        GTEST_SKIP() << (reason);                                   \
    } while (false)
