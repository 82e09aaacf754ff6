#include "code.h"

#include <algorithm>
#include <cctype>
#include <stdexcept>

#include "support/text.h"
#include "support/tokens.h"

namespace disguise {
namespace {

bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }

std::size_t token_size(std::string_view text, bool in_angles) {
    if (text.front() == '#') return std::min(text.find('\n'), text.size());
    const std::size_t size = grader::first_token(text).size;
    if (is_digit(text.front()) && text.substr(size).starts_with('.'))
        return size + grader::first_token(text.substr(size + 1)).size + 1;
    if (size > 1 || (in_angles && text.front() == '>')) return size;
    const std::string two(text.substr(0, 2));
    return is_among(two, ":: -> ++ -- += -= *= /= %= &= |= ^= == != <= >= && || << >>") ? two.size() : 1;
}

}  // namespace

Code code_of(std::string_view text) {
    constexpr std::string_view templates =
        "template static_cast pair vector array map function minus numeric_limits";
    Code code;
    int angles = 0;
    while (!text.empty()) {
        const bool is_blank = std::isspace(static_cast<unsigned char>(text.front())) != 0;
        const bool is_comment = grader::first_token(text).kind == grader::RoughToken::Kind::comment;
        std::string token(text.substr(0, token_size(text, angles > 0)));
        text.remove_prefix(token.size());
        if (is_blank || is_comment) continue;
        if (token == "<" && !code.empty() && is_among(code.back(), templates)) {
            token = open_angle;
            ++angles;
        } else if (token == ">" && angles > 0) {
            token = close_angle;
            --angles;
        }
        code.push_back(token);
    }
    return code;
}

bool is_among(const std::string& token, std::string_view choices) {
    return (" " + std::string(choices) + " ").find(" " + token + " ") != std::string::npos;
}

bool is_word(const std::string& token) {
    return !token.empty() && grader::is_name_byte(token.front()) && !is_digit(token.front());
}

bool is_opening(const std::string& token) { return token == open_angle || is_among(token, "( [ {"); }

bool is_closing(const std::string& token) { return token == close_angle || is_among(token, ") ] }"); }

std::size_t after(const Code& code, std::size_t at) {
    int depth = 0;
    for (; at < code.size(); ++at) {
        if (is_opening(code[at])) ++depth;
        if (is_closing(code[at])) --depth;
        if (depth <= 0) return at + 1;
    }
    throw std::runtime_error("a bracket or a statement is not closed");
}

std::size_t find_outer(const Code& code, std::string_view choices, std::size_t from) {
    while (from < code.size() && !is_among(code[from], choices)) from = after(code, from);
    return from;
}

bool has_any(const Code& code, std::string_view choices) {
    return std::ranges::any_of(code, [&](const std::string& token) { return is_among(token, choices); });
}

Code slice(const Code& code, std::size_t from, std::size_t to) {
    Code part;
    for (std::size_t at = from; at < to; ++at) part.push_back(code.at(at));
    return part;
}

Code chained(std::initializer_list<Code> pieces) { return flattened(pieces); }

Code flattened(const std::vector<Code>& pieces) {
    Code code;
    for (const Code& piece : pieces) code.insert(code.end(), piece.begin(), piece.end());
    return code;
}

}  // namespace disguise
