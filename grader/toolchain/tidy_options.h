#pragma once

#include "toolchain/tidy_checks.h"

namespace grader {

/// What is wrong with the selection's options, or empty: one that clang-tidy would pass over, or the lack of
/// one without which a check finds nothing. `patterns` are what the selection was made from.
std::string fault_in_options(const TidySelection& selection, const Words& patterns, Cache& cache);

}  // namespace grader
