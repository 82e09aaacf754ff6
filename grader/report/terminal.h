#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace grader {

enum class Ink : std::uint8_t { bold, faint, red, green, yellow, cyan, inverse };

/// The text in that ink, or as it is without colour.
std::string inked(std::string_view text, Ink ink, bool colour);

/// Whether standard output is a terminal on which colour is wanted.
bool colour_is_wanted();

/// How many columns the text takes, at one a character.
std::size_t width_of(std::string_view text);

/// Every line moved right by so many spaces, and ended with a line feed. Nothing for no text.
std::string indented(std::string_view text, std::size_t spaces);

}  // namespace grader
