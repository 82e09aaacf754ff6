#pragma once

#include <string>
#include <string_view>

#include <map>
#include "model/assignment.h"

namespace grader {

/// In bytes. Anything larger is a library.
inline constexpr std::size_t largest_handwritten_file = 128 << 10;

/// Whether the starter has this file, and `text` is the same as it but for line ends.
bool is_untouched(const Assignment& assignment, const std::string& file, std::string_view text);

/// Its tokens, each between line feeds. Texts that differ only in comments and spacing have the same.
std::string bare_code(std::string_view text);

/// The bare code of the starter's file. One that it lacks counts as empty.
std::string starters_code(const Assignment& assignment, const std::string& file);

/// By name, the starter's code and the handout, as printable text. Work is not alike for having these.
std::map<std::string, std::string> handed_out_texts(const Assignment& assignment);

/// By name, the given files that are not code. Whatever runs finds them in its folder.
std::map<std::string, std::string> given_data(const Assignment& assignment);

}  // namespace grader
