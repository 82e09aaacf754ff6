#pragma once

#include <string>
#include <string_view>
#include <vector>

// Words in any language. All text here is UTF-8.

namespace grader {

/// In lower case, without accents, and with every digit in ASCII.
std::string folded(std::string_view text);

/// Folded, and with letters such as ł and ø as they are typed without their keyboard.
std::string in_plain_letters(std::string_view text);

/// The runs of letters and the runs of digits in a text, folded.
std::vector<std::string> folded_words(std::string_view text);

}  // namespace grader
