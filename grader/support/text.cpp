#include "support/text.h"

#include <cxxabi.h>
#include <fmt/format.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <cctype>
#include <memory>

namespace grader {
namespace {

bool is_control(UChar32 code) {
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

std::string a_few_of(std::vector<std::string> items, std::size_t most) {
    if (items.size() > most) {
        items[most - 1] = std::to_string(items.size() - most + 1) + " more";
        items.resize(most);
    }
    return listed(items);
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
        std::size_t length = 0;
        UChar32 code = 0;
        U8_NEXT(bytes.data(), length, bytes.size(), code);  // A macro, so the worker maps no library of ICU.
        if (code < 0 || (length == 1 && is_control(code))) {
            text += fmt::format("\\x{:02x}", static_cast<unsigned char>(bytes.front()));
        } else if (is_control(code)) {
            text += fmt::format("\\u{:04x}", static_cast<unsigned>(code));
        } else {
            text += bytes.substr(0, length);
        }
        bytes.remove_prefix(code < 0 ? 1 : length);
    }
    return text;
}

std::string printable_line(std::string_view bytes) {
    return replaced(replaced(printable(bytes), "\n", "\\n"), "\t", "\\t");
}

std::string clipped(std::string_view text, std::size_t limit) {
    if (text.size() <= limit) return std::string(text);
    for (int step = 0; step < 3 && limit > 0 && U8_IS_TRAIL(text[limit]); ++step) --limit;
    return std::string(text.substr(0, limit)) + "…";
}

std::string clipped_in_the_middle(std::string_view text, std::size_t limit) {
    if (text.size() <= limit) return std::string(text);
    std::size_t start_of_end = text.size() - limit / 2;
    while (start_of_end < text.size() && (text[start_of_end] & 0xc0) == 0x80) ++start_of_end;
    return clipped(text, limit / 2) + "\n…" + std::string(text.substr(start_of_end));
}

std::string shell_word(const std::string& text) {
    const auto is_plain = [](char byte) {
        return is_name_byte(byte) || contains(std::string_view("/.-+,:@"), byte);
    };
    if (!text.empty() && std::ranges::all_of(text, is_plain)) return text;
    return "'" + replaced(text, "'", R"('\'')") + "'";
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
        if (name) {
            plain += replaced(replaced(name.get(), "__cxx11::", ""), "[abi:cxx11]", "");
        } else {
            plain += is_symbol ? "(a long name)" : word;
        }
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

std::string bare_id(const std::string& id) {
    return lower_case(id.substr(std::min(id.find_first_not_of('0'), id.size())));
}

}  // namespace grader
