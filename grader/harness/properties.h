#pragma once

// harness::for_all with all of RapidCheck. A case draws a value with `*generator`:
//
//     const auto word = *rc::gen::string<std::string>();

#include <rapidcheck.h>

#include "harness/draws.h"
