#include "kinds/program/output_patterns.h"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <vector>

#include "support/text.h"

namespace grader {
namespace {

using Pieces = std::vector<std::string>;

bool is_figure(char byte) { return std::isdigit(static_cast<unsigned char>(byte)) != 0; }
bool is_letter(char byte) {
    return std::isalpha(static_cast<unsigned char>(byte)) != 0 || (byte & 0x80) != 0;
}

/// Numbers, words and single signs, without the spaces between them.
Pieces pieces_of(const std::string& text) {
    Pieces pieces;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (std::isspace(static_cast<unsigned char>(text[at])) != 0) continue;
        const char before = at > 0 ? text[at - 1] : ' ';
        const bool is_point = text[at] == '.' && is_figure(before) && is_figure(text[at + 1]);
        const bool follows_point = before == '.' && (at < 2 || !is_letter(text[at - 2]));
        const bool extends_number = is_figure(text[at]) && (is_figure(before) || follows_point);
        if (!is_point && !extends_number && !(is_letter(text[at]) && is_letter(before)))
            pieces.emplace_back();
        pieces.back() += text[at];
    }
    return pieces;
}

bool have_one_value(const std::string& one, const std::string& other) {
    constexpr std::size_t most_exact_figures = 15;
    if (one == other) return true;
    const auto is_number = [](const std::string& piece) {
        return is_figure(piece.back()) && piece.size() <= most_exact_figures &&
               std::ranges::count(piece, '.') <= 1;
    };
    return is_number(one) && is_number(other) &&
           std::strtod(one.c_str(), nullptr) == std::strtod(other.c_str(), nullptr);
}

bool is_among_other_words(const Pieces& expected, const Pieces& got) {
    auto wanted = expected.begin();
    bool has_other_word = false;
    for (const std::string& piece : got) {
        if (wanted != expected.end() && piece == *wanted) {
            ++wanted;
        } else if (is_letter(piece.front()) && piece.size() > 1 && !contains(expected, piece)) {
            has_other_word = true;
        }
    }
    return has_other_word && wanted == expected.end();
}

/// A minus stays, since it changes a value.
Pieces without_punctuation(Pieces pieces) {
    std::erase_if(pieces, [](const std::string& piece) {
        return piece.size() == 1 && contains(std::string_view(",;:.!?="), piece.front());
    });
    return pieces;
}

/// Empty unless the answer is there in another form.
OutputPattern difference_of_form(const Pieces& wanted, const Pieces& found) {
    const auto of_wording = [](const char* sentence) {
        return OutputPattern{.sentence = sentence, .is_only_form = true};
    };
    const std::string wanted_text = joined(wanted, "");
    const std::string found_text = joined(found, "");
    if (wanted_text == found_text) return of_wording("Only the spaces and line breaks differ.");
    if (wanted.empty()) return {};
    if (lower_case(wanted_text) == lower_case(found_text))
        return of_wording("The words are right, but their capitals are not.");
    if (std::ranges::equal(wanted, found, have_one_value))
        return {"The numbers have the right values, but are written in another form."};
    if (!without_punctuation(wanted).empty() &&
        std::ranges::equal(without_punctuation(wanted), without_punctuation(found), have_one_value))
        return of_wording("The words and the values are right, but the punctuation is not.");
    if (is_among_other_words(wanted, found))
        return of_wording("All that is expected is there, but so are other words.");
    return {};
}

}  // namespace

OutputPattern pattern_of_difference(const std::string& expected, const std::string& got) {
    constexpr std::size_t longest_compared = 20'000;
    if (expected.size() > longest_compared || got.size() > longest_compared) return {};
    const Pieces wanted = pieces_of(expected);
    const Pieces found = pieces_of(got);
    if (OutputPattern pattern = difference_of_form(wanted, found); !pattern.sentence.empty()) return pattern;
    if (found.empty()) return {"The output is empty."};
    if (found.size() < wanted.size() && std::equal(found.begin(), found.end(), wanted.begin()))
        return {"The output stops before its end."};
    return {};
}

}  // namespace grader
