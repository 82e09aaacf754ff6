#pragma once

#include <string>

namespace grader {

/// Whether `got` differs from `expected` by no more than the tolerance, or that share of `expected` if this
/// is more. Both are decimal numbers, and the tolerance is taken as it was typed, so binary rounding plays no
/// part.
bool is_within_tolerance(const std::string& expected, const std::string& got, double tolerance);

}  // namespace grader
