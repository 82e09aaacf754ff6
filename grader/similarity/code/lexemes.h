#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

// Source text as tokens. They point into the text, which must outlive them.

namespace grader {

/// Texts by file name.
using CodeFiles = std::map<std::string, std::string>;

struct Spot {
    int file = 0;  ///< Its place among the CodeFiles.
    int line = 0;
    int column = 0;
};

struct Lexeme {
    enum class Kind : std::uint8_t { word, number, text, sign, end };

    Kind kind = Kind::end;
    std::string_view spelling;  ///< A `>` always stands alone, since two may close two templates.
    Spot spot;
};

using Lexemes = std::vector<Lexeme>;

/// One line of a comment, or of code under `#if 0`.
struct CommentLine {
    std::string_view text;
    Spot spot;
};

struct Lexed {
    std::vector<Lexemes> files;  ///< With the files' own macros expanded, and no directives.
    std::vector<CommentLine> comments;
};

/// Any text at all gives some tokens.
Lexed lexed(const CodeFiles& files);

}  // namespace grader
