#include "support/text.h"

#include <cxxabi.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <memory>

namespace grader {
namespace {

struct Character {
    char32_t code = 0;
    std::size_t length = 0;  ///< 0 if the bytes are not UTF-8.
};

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xc0) == 0x80; }

Character first_character(std::string_view bytes) {
    const auto lead = static_cast<unsigned char>(bytes.front());
    if (lead < 0x80) return {lead, 1};
    const std::size_t length =
        2 + static_cast<std::size_t>(lead >= 0xe0) + static_cast<std::size_t>(lead >= 0xf0);
    if (lead < 0xc0 || lead > 0xf4 || bytes.size() < length) return {};
    char32_t code = lead & (0xff >> (length + 1));
    for (const char byte : bytes.substr(1, length - 1)) {
        if (!continues_character(byte)) return {};
        code = code << 6 | (byte & 0x3f);
    }
    constexpr std::array<char32_t, 5> least = {0, 0, 0x80, 0x800, 0x10000};
    if (code < least[length] || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff)) return {};
    return {code, length};
}

bool is_control(char32_t code) {
    return (code < 0x20 && code != '\n' && code != '\t') || (code >= 0x7f && code < 0xa0) ||
           (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069) || code == 0xfffe ||
           code == 0xffff;
}

}  // namespace

std::string trimmed(std::string_view text) {
    constexpr std::string_view space = " \t\r\n";
    const std::size_t first = text.find_first_not_of(space);
    if (first == std::string_view::npos) return {};
    return std::string(text.substr(first, text.find_last_not_of(space) - first + 1));
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

std::vector<std::string> lines_of(std::string_view text) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find('\n'), text.size());
        lines.emplace_back(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return lines;
}

std::string joined(const std::vector<std::string>& items, std::string_view separator) {
    std::string text;
    for (const std::string& item : items) {
        if (&item != &items.front()) text += separator;
        text += item;
    }
    return text;
}

std::string listed(const std::vector<std::string>& items, std::string_view conjunction) {
    if (items.size() < 2) return joined(items, "");
    return fmt::format("{} {} {}", joined({items.begin(), items.end() - 1}, ", "), conjunction, items.back());
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    if (from.empty()) return text;
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

std::string printable(std::string_view bytes) {
    std::string text;
    while (!bytes.empty()) {
        const auto [code, length] = first_character(bytes);
        if (length == 0 || (length == 1 && is_control(code))) {
            text += fmt::format("\\x{:02x}", static_cast<unsigned char>(bytes.front()));
        } else if (is_control(code)) {
            text += fmt::format("\\u{:04x}", static_cast<unsigned>(code));
        } else {
            text += bytes.substr(0, length);
        }
        bytes.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return text;
}

std::string printable_line(std::string_view bytes) {
    return replaced(replaced(printable(bytes), "\n", "\\n"), "\t", "\\t");
}

std::string clipped(std::string_view text, std::size_t limit) {
    if (text.size() <= limit) return std::string(text);
    for (int step = 0; step < 3 && limit > 0 && continues_character(text[limit]); ++step) --limit;
    return std::string(text.substr(0, limit)) + "…";
}

bool is_name_byte(char byte) { return std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '_'; }

bool mentions(std::string_view text, std::string_view name) {
    if (name.empty()) return false;
    for (std::size_t at = text.find(name); at != std::string_view::npos; at = text.find(name, at + 1)) {
        const std::size_t end = at + name.size();
        if ((at == 0 || !is_name_byte(text[at - 1])) && (end == text.size() || !is_name_byte(text[end])))
            return true;
    }
    return false;
}

std::string demangled(std::string_view text) {
    constexpr std::size_t longest_symbol = 1000;
    std::string plain;
    while (!text.empty()) {
        const auto end =
            std::ranges::find_if(text, [](char byte) { return !is_name_byte(byte) && byte != '$'; });
        const std::string word(text.begin(), end == text.begin() ? end + 1 : end);
        text.remove_prefix(word.size());
        if (!word.starts_with("_Z")) {
            plain += word;
            continue;
        }
        const std::unique_ptr<char, void (*)(void*)> name(
            word.size() > longest_symbol ? nullptr
                                         : abi::__cxa_demangle(word.c_str(), nullptr, nullptr, nullptr),
            std::free);
        const bool is_symbol =
            word.size() > 3 && (word[2] == 'N' || std::isdigit(static_cast<unsigned char>(word[2])) != 0);
        plain += name        ? replaced(replaced(name.get(), "__cxx11::", ""), "[abi:cxx11]", "")
                 : is_symbol ? "(a long name)"
                             : word;
    }
    return plain;
}

std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector cost(from.size() + 1, std::vector<std::size_t>(to.size() + 1));
    for (std::size_t i = 0; i <= from.size(); ++i) {
        for (std::size_t j = 0; j <= to.size(); ++j) {
            cost[i][j] = i + j;
            if (i == 0 || j == 0) continue;
            const std::size_t substitution = from[i - 1] == to[j - 1] ? 0 : 1;
            cost[i][j] =
                std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + substitution});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost.back().back();
}

std::string did_you_mean(std::string_view word, const std::vector<std::string>& known) {
    const auto distance = [&](const std::string& other) {
        return edit_distance(lower_case(word), lower_case(other));
    };
    const auto nearest = std::min_element(
        known.begin(), known.end(), [&](const auto& a, const auto& b) { return distance(a) < distance(b); });
    if (nearest == known.end() || distance(*nearest) > std::min<std::size_t>(2, nearest->size() / 2))
        return {};
    return fmt::format("; did you mean '{}'?", *nearest);
}

}  // namespace grader
