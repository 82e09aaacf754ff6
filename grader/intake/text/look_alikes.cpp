#include "intake/text/look_alikes.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "support/tokens.h"

namespace grader {
namespace {

struct LookAlike {
    std::string_view typed;
    std::string_view meant;
    std::string_view group;
};

constexpr std::string_view odd_spaces = "no-break or other special spaces";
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

}  // namespace

PlainCode with_plain_characters(std::string_view source) {
    if (std::ranges::none_of(source, may_be_look_alike)) return {std::string(source)};
    PlainCode plain;
    while (!source.empty()) {
        const Replacement found = may_be_look_alike(source.front()) ? replacement_at(source) : Replacement{};
        if (found.size > 0 && !plain.first_lines.contains(found.group)) {
            plain.first_lines[found.group] = 1 + std::ranges::count(plain.text, '\n');
        }
        const std::size_t size = found.size > 0 ? found.size : first_token(source).size;
        plain.text += found.size > 0 ? found.text : source.substr(0, size);
        source.remove_prefix(size);
    }
    return plain;
}

}  // namespace grader
