#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace grader {

std::string trimmed(std::string_view text);

/// ASCII letters only.
std::string lower_case(std::string_view text);

/// Without their line feeds. A final line feed starts no further line.
std::vector<std::string> lines_of(std::string_view text);

std::string joined(const std::vector<std::string>& items, std::string_view separator);

/// "a", "a and b", "a, b and c".
std::string listed(const std::vector<std::string>& items, std::string_view conjunction = "and");

/// Like listed, but a long list ends early: "a, b and 7 more".
std::string a_few_of(std::vector<std::string> items, std::size_t most = 20);

std::string replaced(std::string text, std::string_view from, std::string_view to);

/// Valid UTF-8 that cannot drive a terminal or reorder text: stray bytes, control characters other than
/// line feed and tab, and direction marks become visible escapes such as \x1b.
std::string printable(std::string_view bytes);

/// Like printable, with line feeds and tabs escaped too.
std::string printable_line(std::string_view bytes);

/// At most about `limit` bytes, cut between characters, with an ellipsis if anything was dropped.
std::string clipped(std::string_view text, std::size_t limit);

/// The same, but it keeps the end as well as the start, on a line of its own.
std::string clipped_in_the_middle(std::string_view text, std::size_t limit);

/// As it would be typed in a shell to stand for itself.
std::string shell_word(const std::string& text);

/// Whether the byte can be part of a name in C++.
bool is_name_byte(char byte);

/// Whether the text has `name` in it as a whole word.
bool mentions(std::string_view text, std::string_view name);

/// With each of the linker's names, such as _Z5movesi, written as it is in source.
std::string demangled(std::string_view text);

/// The fewest insertions, deletions, substitutions and swaps of neighbours that turn one into the other.
std::size_t edit_distance(std::string_view from, std::string_view to);

/// "; did you mean 'x'?" if one of `known` is close to `word`, or else nothing.
std::string did_you_mean(std::string_view word, const std::vector<std::string>& known);

/// An id less what is easily lost: its letter case, and the leading zeros that a spreadsheet drops.
std::string bare_id(const std::string& id);

template <typename Range, typename Item>
bool contains(const Range& range, const Item& item) {
    for (const auto& element : range) {
        if (element == item) return true;
    }
    return false;
}

}  // namespace grader
