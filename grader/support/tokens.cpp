#include "support/tokens.h"

#include <algorithm>
#include <array>
#include <string>

#include "support/text.h"

namespace grader {
namespace {

std::size_t size_through(std::string_view text, std::string_view closing, std::size_t from) {
    const std::size_t found = text.find(closing, from);
    return found == std::string_view::npos ? text.size() : found + closing.size();
}

std::size_t line_comment_size(std::string_view text) {
    std::size_t end = text.find('\n');
    while (end != std::string_view::npos && text[end - 1] == '\\') end = text.find('\n', end + 1);
    return std::min(end, text.size());
}

/// A literal that is never closed ends with its line.
std::size_t quoted_size(std::string_view text) {
    for (std::size_t at = 1; at < text.size(); ++at) {
        if (text[at] == '\n') return at;
        if (text[at] == text.front()) return at + 1;
        if (text[at] == '\\') ++at;
    }
    return text.size();
}

/// A name, a number with its digit separators, or the raw string that a name such as R begins.
RoughToken word_token(std::string_view text) {
    const bool is_number = text.front() >= '0' && text.front() <= '9';
    std::size_t size = 1;
    while (size < text.size() && (is_name_byte(text[size]) || (is_number && text[size] == '\''))) ++size;

    constexpr std::array<std::string_view, 5> raw_prefixes = {"R", "LR", "uR", "UR", "u8R"};
    if (text.substr(size).starts_with('"') && contains(raw_prefixes, text.substr(0, size))) {
        const std::string_view opening = text.substr(size + 1, 17);
        if (const std::size_t bracket = opening.find('('); bracket != std::string_view::npos) {
            const std::string closing = ")" + std::string(opening.substr(0, bracket)) + "\"";
            return {RoughToken::Kind::literal, size_through(text, closing, size + bracket + 2)};
        }
    }
    return {RoughToken::Kind::word, size};
}

}  // namespace

RoughToken first_token(std::string_view text) {
    const char first = text.front();
    if (is_name_byte(first)) return word_token(text);
    if (first == '"' || first == '\'') return {RoughToken::Kind::literal, quoted_size(text)};
    if (first != '/') return {};
    if (text.starts_with("//")) return {RoughToken::Kind::comment, line_comment_size(text)};
    if (text.starts_with("/*")) return {RoughToken::Kind::comment, size_through(text, "*/", 2)};
    return {};
}

std::string with_line_feeds(std::string_view text) {
    std::string fed;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (!text.substr(at).starts_with("\r\n")) fed += text[at] == '\r' ? '\n' : text[at];
    }
    return fed;
}

}  // namespace grader
