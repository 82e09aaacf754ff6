#pragma once

#include "authoring/new/adopt.h"

namespace grader {

/// What `new` prints: the role of each file, the settings, each test that it left out, and how the tests did.
std::string account_of(const Adopted& adopted);

}  // namespace grader
