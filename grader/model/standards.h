#pragma once

#include <string>

// A standard is written as for -std. Each function gives 0 if its language has no such standard.

namespace grader {

/// 2017 for "gnu++1z".
int year_of_cpp(const std::string& standard);
/// 1999 for "c99".
int year_of_c(const std::string& standard);

}  // namespace grader
