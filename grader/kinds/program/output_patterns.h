#pragma once

#include <string>

namespace grader {

/// A sentence that is true of the two texts, such as "Only the spaces and line breaks differ." Empty if they
/// differ in none of the usual ways.
std::string pattern_of_difference(const std::string& expected, const std::string& got);

}  // namespace grader
