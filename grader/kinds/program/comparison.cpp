#include "kinds/program/comparison.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "kinds/program/output_patterns.h"
#include "kinds/program/tolerance.h"
#include "support/encoding/encoding.h"
#include "support/text.h"

namespace grader {
namespace {

bool is_blank(char byte) { return std::isspace(static_cast<unsigned char>(byte)) != 0; }
bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
bool is_in_a_word(char byte) { return is_name_byte(byte) || (byte & 0x80) != 0; }

/// Without a byte-order mark, spaces at line ends, or line ends after the last line.
std::string tidied(std::string_view text) {
    std::string tidy;
    const auto drop_spaces = [&] {
        while (!tidy.empty() && tidy.back() != '\n' && is_blank(tidy.back())) tidy.pop_back();
    };
    for (const char byte : without_utf8_mark(text)) {
        if (byte == '\n') drop_spaces();
        tidy += byte;
    }
    drop_spaces();
    while (tidy.ends_with('\n')) tidy.pop_back();
    return tidy;
}

/// Reads a text as numbers, words and single other bytes. So without spaces, "a:1" is "a: 1", but "12" is not
/// "1 2".
class OutputReader {
public:
    OutputReader(std::string_view text, const Tolerance& allowed) : text_(tidied(text)), allowed_(allowed) {}

    /// Empty at the end.
    std::string_view next() {
        while (allowed_.whitespace && end_ < text_.size() && is_blank(text_[end_])) ++end_;
        start_ = end_;
        if (start_ == text_.size()) return {};
        end_ = end_of_number();
        is_number_ = end_ > start_;
        if (!is_number_) end_ = std::max(skip(start_, is_in_a_word), start_ + 1);
        return std::string_view(text_).substr(start_, end_ - start_);
    }

    bool is_at_number() const { return is_number_ && end_ > start_; }
    const std::string& text() const { return text_; }
    std::size_t start() const { return start_; }

private:
    std::size_t skip(std::size_t at, bool (*fits)(char)) const {
        while (at < text_.size() && fits(text_[at])) ++at;
        return at;
    }

    std::size_t after_sign(std::size_t at) const {
        return at + (text_[at] == '-' || text_[at] == '+' ? 1 : 0);
    }

    /// The start, if no number is there. A sign counts only where values are compared, since -0.0 is then 0.
    std::size_t end_of_number() const {
        const std::size_t digits = allowed_.numbers && text_[start_] == '-' ? start_ + 1 : start_;
        std::size_t end = skip(digits, is_digit);
        if (end < text_.size() && text_[end] == '.' && is_digit(text_[end + 1]))
            end = skip(end + 1, is_digit);
        if (end == digits) return start_;
        if (end < text_.size() && (text_[end] == 'e' || text_[end] == 'E') &&
            is_digit(text_[after_sign(end + 1)]))
            end = skip(after_sign(end + 1), is_digit);
        return end;
    }

    std::string text_;
    const Tolerance& allowed_;
    std::size_t start_ = 0;
    std::size_t end_ = 0;
    bool is_number_ = false;
};

/// Two whole numbers are counts, and must be equal.
bool are_close(const std::string& expected, const std::string& got, double tolerance) {
    return (expected + got).find_first_of(".eE") != std::string::npos &&
           is_within_tolerance(expected, got, tolerance);
}

std::string made_visible(std::string_view text, bool shows_spaces) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 5> invisible = {
        {{"\t", "→"},
         {"\r", "\\r"},
         {"\xC2\xA0", "\\u00a0"},
         {"\xE2\x80\x8B", "\\u200b"},
         {"\xEF\xBB\xBF", "\\ufeff"}}};
    std::string shown(text);
    for (const auto& [character, sign] : invisible) shown = replaced(shown, character, sign);
    return printable_line(shows_spaces ? replaced(shown, " ", "·") : shown);
}

std::size_t start_of_line(const std::string& text, std::size_t at) {
    return at == 0 ? 0 : text.rfind('\n', at - 1) + 1;
}

/// The line that holds that place, or as much of it as lies near.
std::string line_around(const std::string& text, std::size_t at, bool shows_spaces) {
    constexpr std::size_t before = 40;
    constexpr std::size_t width = 100;
    const std::size_t start = start_of_line(text, at);
    const std::size_t end = std::min(text.find('\n', at), text.size());
    std::size_t from = end - start > width && at - start > before ? at - before : start;
    while (from > start && (text[from] & 0xc0) == 0x80) --from;
    if (start == end) return "(an empty line)";
    return (from > start ? "…" : "") +
           made_visible(clipped(std::string_view(text).substr(from, end - from), width), shows_spaces);
}

/// Where a place in the tidied text lies in the text itself.
std::size_t place_in(std::string_view text, const std::string& tidy, std::size_t at) {
    if (at >= tidy.size()) return text.size();
    std::size_t line_start = 0;
    for (auto lines = std::count(tidy.data(), tidy.data() + at, '\n'); lines > 0; --lines)
        line_start = text.find('\n', line_start) + 1;
    return line_start + at - start_of_line(tidy, at);
}

/// The `texts` are the expected one and the one that was got, each without its last line feed.
Difference difference_at(std::array<const std::string*, 2> texts, std::array<std::size_t, 2> at,
                         std::string_view whole_got) {
    const std::size_t start = at[1];
    // A word or a number may be longer than what is shown of its line.
    while (at[0] < texts[0]->size() && (*texts[0])[at[0]] == (*texts[1])[at[1]] &&
           is_in_a_word((*texts[0])[at[0]])) {
        ++at[0];
        ++at[1];
    }
    const bool is_within_a_word = at[1] > start;
    // If one text ends where the other's line does, the difference is the other's next line.
    std::array<bool, 2> has_ended{};
    for (const int side : {0, 1}) {
        const std::string& other = *texts[1 - side];
        const bool other_starts_a_line = at[1 - side] == start_of_line(other, at[1 - side]);
        has_ended[side] = !is_within_a_word && at[side] == texts[side]->size() &&
                          at[1 - side] < other.size() && (other[at[1 - side]] == '\n' || other_starts_a_line);
    }
    for (const int side : {0, 1}) {
        if (has_ended[1 - side] && !texts[1 - side]->empty() && (*texts[side])[at[side]] == '\n') ++at[side];
    }
    const auto is_at_space = [&](int side) {
        return at[side] < texts[side]->size() && contains(std::string_view(" \t"), (*texts[side])[at[side]]);
    };
    const auto shown = [&](int side) {
        return has_ended[side] ? "(nothing more)"
                               : line_around(*texts[side], at[side], is_at_space(0) || is_at_space(1));
    };
    const std::string& yours = *texts[1];
    const std::size_t line_start =
        has_ended[1] ? yours.size() + (yours.empty() ? 0 : 1) : start_of_line(yours, at[1]);
    Difference difference{static_cast<int>(std::ranges::count((yours + "\n").substr(0, line_start), '\n')) +
                          1};
    if (line_start > 0)
        difference.shown =
            "   after: " + line_around(yours, start_of_line(yours, line_start - 1), /*shows_spaces=*/false) +
            "\n";
    difference.shown += fmt::format("expected: {}\n     got: {}", shown(0), shown(1));
    // A word that ends too soon is the fault of whatever printed that word.
    difference.byte =
        place_in(whole_got, yours, is_within_a_word && !is_in_a_word(yours[at[1]]) ? at[1] - 1 : at[1]);
    difference.pattern = pattern_of_difference(*texts[0], yours);
    return difference;
}

std::string line_breaks_at_end_of(const std::string& text) {
    const std::size_t count = text.size() - (text.find_last_not_of('\n') + 1);
    return fmt::format("{} line break{} at the end", count, count == 1 ? "" : "s");
}

std::optional<Difference> difference_for_diff(std::string_view expected, std::string_view got,
                                              const DiffOptions& options) {
    std::string theirs = replaced(std::string(without_utf8_mark(expected)), "\r\n", "\n");
    std::string yours = replaced(std::string(without_utf8_mark(got)), "\r\n", "\n");
    const auto places = mismatch_for_diff(theirs, yours, options);
    if (!places) return std::nullopt;
    if (theirs.find_first_not_of('\n', places->first) == std::string::npos &&
        yours.find_first_not_of('\n', places->second) == std::string::npos)
        return Difference{
            .line = static_cast<int>(std::count(yours.data(), &yours[places->second], '\n')) + 1,
            .shown = fmt::format("expected: {}\n     got: {}", line_breaks_at_end_of(theirs),
                                 line_breaks_at_end_of(yours)),
            .byte = std::min(places->second, got.size()),
            .pattern = pattern_of_difference(theirs, yours)};
    if (theirs.ends_with('\n')) theirs.pop_back();
    if (yours.ends_with('\n')) yours.pop_back();
    return difference_at({&theirs, &yours},
                         {std::min(places->first, theirs.size()), std::min(places->second, yours.size())},
                         got);
}

}  // namespace

Failure Difference::as_failure() const {
    return {
        .got = fmt::format("printed something else at line {}", line), .detail = shown, .pattern = pattern};
}

std::optional<Difference> first_difference(std::string_view expected, std::string_view got,
                                           const Tolerance& allowed) {
    if (allowed.like_diff) return difference_for_diff(expected, got, *allowed.like_diff);
    OutputReader theirs(expected, allowed);
    OutputReader yours(got, allowed);
    while (true) {
        const std::string_view wanted = theirs.next();
        const std::string_view found = yours.next();
        if (wanted.empty() && found.empty()) return std::nullopt;
        if (wanted == found || (allowed.letter_case && lower_case(wanted) == lower_case(found))) continue;
        if (!allowed.numbers || !theirs.is_at_number() || !yours.is_at_number() ||
            !are_close(std::string(wanted), std::string(found), *allowed.numbers))
            return difference_at({&theirs.text(), &yours.text()}, {theirs.start(), yours.start()}, got);
    }
}

}  // namespace grader
