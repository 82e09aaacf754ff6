#include "support/tokens.h"

#include <algorithm>
#include <array>
#include <cctype>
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

std::vector<CodeToken> code_tokens(std::string_view text) {
    std::vector<CodeToken> tokens;
    CodeToken next;
    while (next.offset < text.size()) {
        const std::string_view rest = text.substr(next.offset);
        const RoughToken token = first_token(rest);
        next.kind = token.kind;
        next.text = rest.substr(0, token.size);
        for (const std::string_view whole : {"::", "...", "\\\n"}) {
            if (rest.starts_with(whole)) next.text = rest.substr(0, whole.size());
        }
        if (next.text == "#") next.in_directive = true;
        const bool ends_directive = next.in_directive && next.text == "\n";
        const bool is_spacing = std::isspace(static_cast<unsigned char>(rest[0])) != 0 || next.text == "\\\n";
        if (ends_directive || (!is_spacing && token.kind != RoughToken::Kind::comment))
            tokens.push_back(next);
        if (ends_directive) next.in_directive = false;
        for (const char byte : next.text) {
            ++next.offset;
            next.line += byte == '\n' ? 1 : 0;
            next.column = byte == '\n' ? 1 : next.column + 1;
        }
    }
    return tokens;
}

std::vector<MacroDefinition> macros_defined_in(std::string_view text) {
    const std::vector<CodeToken> tokens = code_tokens(text);
    std::vector<MacroDefinition> macros;
    for (std::size_t at = 2; at < tokens.size(); ++at) {
        const bool is_name = tokens[at - 2].text == "#" && tokens[at - 1].text == "define" &&
                             tokens[at].kind == RoughToken::Kind::word;
        if (!is_name) continue;
        MacroDefinition& macro = macros.emplace_back(MacroDefinition{std::string(tokens[at].text)});
        std::size_t last = at;
        while (last + 1 < tokens.size() && tokens[last + 1].text != "\n") ++last;
        if (last == at) continue;
        const std::size_t start = tokens[at + 1].offset;
        macro.text = text.substr(start, tokens[last].offset + tokens[last].text.size() - start);
    }
    return macros;
}

std::string with_line_feeds(std::string_view text) {
    std::string fed;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (!text.substr(at).starts_with("\r\n")) fed += text[at] == '\r' ? '\n' : text[at];
    }
    return fed;
}

}  // namespace grader
