#include "intake/text/repair.h"

#include <algorithm>
#include <array>
#include <map>

#include "intake/intake.h"
#include "intake/text/encoding.h"
#include "intake/text/tokens.h"
#include "support/text.h"

namespace grader {
namespace {

struct LookAlike {
    std::string_view typed;
    std::string_view meant;
    std::string_view group;
};

constexpr std::string_view odd_spaces = "no-break or other special spaces";
constexpr std::string_view invisibles = "invisible characters";
constexpr std::string_view odd_dashes = "typographic dashes";
constexpr std::string_view odd_quotes = "typographic quotes";

/// None of these can be part of a valid name, so putting them right changes no program that compiles.
constexpr std::array<LookAlike, 16> look_alikes = {{
    {"\u00a0", " ", odd_spaces},
    {"\u2002", " ", odd_spaces},
    {"\u2003", " ", odd_spaces},
    {"\u2007", " ", odd_spaces},
    {"\u2009", " ", odd_spaces},
    {"\u202f", " ", odd_spaces},
    {"\u3000", " ", odd_spaces},
    {"\u2028", " ", odd_spaces},
    {"\u200b", "", invisibles},
    {"\u200e", "", invisibles},
    {"\u2060", "", invisibles},
    {"\ufeff", "", invisibles},
    {"\u00ad", "", invisibles},
    {"\x1a", "", invisibles},
    {"\u2013", "-", odd_dashes},
    {"\u2212", "-", odd_dashes},
}};

struct Replacement {
    std::size_t size = 0;  ///< 0 if there is nothing to replace.
    std::string text;
    std::string_view group;
};

/// A literal that opens with a typographic quote and closes, on the same line, with any quote of its sort.
Replacement requoted(std::string_view rest, std::string_view left, std::string_view right,
                     std::string_view plain) {
    if (!rest.starts_with(left) && !rest.starts_with(right)) return {};
    constexpr std::size_t longest_literal = 1000;
    for (std::size_t at = left.size(); at < std::min(rest.size(), longest_literal) && rest[at] != '\n';
         ++at) {
        for (const std::string_view closing : {left, right, plain}) {
            if (!rest.substr(at).starts_with(closing)) continue;
            return {at + closing.size(),
                    fmt::format("{0}{1}{0}", plain, rest.substr(left.size(), at - left.size())), odd_quotes};
        }
        if (rest[at] == '\\') ++at;
    }
    return {};
}

Replacement replacement_at(std::string_view rest) {
    for (const LookAlike& each : look_alikes) {
        if (rest.starts_with(each.typed)) return {each.typed.size(), std::string(each.meant), each.group};
    }
    const Replacement string = requoted(rest, "“", "”", "\"");
    return string.size > 0 ? string : requoted(rest, "‘", "’", "'");
}

bool may_be_look_alike(unsigned char byte) { return byte >= 0x80 || byte == 0x1a; }

/// Records the first line at which each group was met.
std::string with_plain_characters(std::string_view rest,
                                  std::map<std::string_view, std::size_t>& first_lines) {
    std::string text;
    while (!rest.empty()) {
        const Replacement found = may_be_look_alike(rest.front()) ? replacement_at(rest) : Replacement{};
        if (found.size > 0 && !first_lines.contains(found.group)) {
            first_lines[found.group] = 1 + std::ranges::count(text, '\n');
        }
        const std::size_t size = found.size > 0 ? found.size : first_token(rest).size;
        text += found.size > 0 ? found.text : rest.substr(0, size);
        rest.remove_prefix(size);
    }
    return text;
}

std::string with_line_feeds(std::string_view text) {
    std::string fed;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (!text.substr(at).starts_with("\r\n")) fed += text[at] == '\r' ? '\n' : text[at];
    }
    return fed;
}

}  // namespace

std::string repaired(std::string_view bytes, const std::string& key, std::vector<Note>& notes) {
    const auto note = [&](const char* kind, const std::string& message) {
        notes.push_back({.kind = kind, .message = printable_line(key + " " + message), .file = key});
    };
    auto [text, encoding] = decoded(bytes);
    if (const std::string_view what = why_not_text(text); !what.empty()) {
        throw Unreadable("is {}, not plain text", what);
    }
    if (!encoding.empty()) note("encoding", "was saved as " + encoding + ", and was read as such");
    if (text.find('\r') != std::string::npos) {
        const bool windows = text.find("\r\n") != std::string::npos;
        note("line_ends", fmt::format("has {} line ends, which were read as line feeds",
                                      windows ? "Windows (CRLF)" : "old Mac (CR)"));
        text = with_line_feeds(text);
    }
    if (std::ranges::none_of(text, may_be_look_alike)) return text;

    std::map<std::string_view, std::size_t> first_lines;
    text = with_plain_characters(text, first_lines);
    for (const auto& [group, line] : first_lines) {
        note("characters", fmt::format("has {} in its code, first on line {}; they were {}", group, line,
                                       group == invisibles ? "passed over" : "read as plain ones"));
    }
    return text;
}

}  // namespace grader
