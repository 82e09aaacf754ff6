#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace grader {

/// Just enough of C++'s lexical rules to tell code from comments and literals.
struct RoughToken {
    enum class Kind : std::uint8_t { word, comment, literal, other };

    Kind kind = Kind::other;
    std::size_t size = 1;
};

/// The token at the start of `text`, which is not empty. A token of kind `other` is one byte.
RoughToken first_token(std::string_view text);

/// With CRLF and CR as line feeds, which is how first_token expects lines to end.
std::string with_line_feeds(std::string_view text);

}  // namespace grader
