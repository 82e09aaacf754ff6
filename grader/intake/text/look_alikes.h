#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>

namespace grader {

/// The group of look-alikes that are dropped, and not replaced.
inline constexpr std::string_view invisibles = "invisible characters";

struct PlainCode {
    std::string text;
    /// Where each group, such as "typographic quotes", was first met.
    std::map<std::string_view, std::size_t> first_lines;
};

/// UTF-8 source, with look-alike spaces, quotes and dashes made plain where they stand in code.
PlainCode with_plain_characters(std::string_view source);

}  // namespace grader
