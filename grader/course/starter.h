#pragma once

#include <string>
#include <string_view>

#include <map>
#include "model/assignment.h"

namespace grader {

/// Whether the starter has this file, and `text` is the same as it but for line ends.
bool is_untouched(const Assignment& assignment, const std::string& file, std::string_view text);

/// By name, the starter's code and the handout, as printable text. Work is not alike for having these.
std::map<std::string, std::string> handed_out_texts(const Assignment& assignment);

/// By name, the given files that are not code. Whatever runs finds them in its folder.
std::map<std::string, std::string> given_data(const Assignment& assignment);

}  // namespace grader
