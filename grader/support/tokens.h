#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace grader {

/// Just enough of C++'s lexical rules to tell code from comments and literals.
struct RoughToken {
    enum class Kind : std::uint8_t { word, comment, literal, other };

    Kind kind = Kind::other;
    std::size_t size = 1;
};

/// The token at the start of `text`, which is not empty. A token of kind `other` is one byte.
RoughToken first_token(std::string_view text);

struct CodeToken {
    std::string_view text;
    RoughToken::Kind kind = RoughToken::Kind::other;
    std::size_t offset = 0;
    int line = 1;
    int column = 1;
    bool in_directive = false;
};

/// The tokens of a text, less its comments and spacing. They point into it. "::" and "..." are one token
/// each, and so is the line feed that ends a directive.
std::vector<CodeToken> code_tokens(std::string_view text);

struct MacroDefinition {
    std::string name;
    std::string text;  ///< All that follows its name.
};

/// Conditions are not evaluated, so there may be too many.
std::vector<MacroDefinition> macros_defined_in(std::string_view text);

/// With CRLF and CR as line feeds, which is how first_token expects lines to end.
std::string with_line_feeds(std::string_view text);

}  // namespace grader
