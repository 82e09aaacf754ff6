#include "cohort/import/sheets/sheet_dates.h"

#include <algorithm>

#include "support/encoding/languages.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {

std::vector<int> figures_in(const std::string& text) {
    std::vector<int> figures;
    for (const std::string& word : folded_words(text)) {
        if (word.size() <= 4 && word[0] >= '0' && word[0] <= '9') figures.push_back(std::stoi(word));
    }
    return figures;
}

bool looks_like_moment(const std::string& text) {
    if (text.size() > longest_moment) return false;
    const std::vector<int> figures = figures_in(text);
    return figures.size() >= 4 && std::ranges::count_if(figures, is_year) == 1 &&
           std::none_of(figures.end() - 2, figures.end(), is_year);
}

SheetDates::SheetDates(const Sheet& sheet, const std::vector<Sheet::Column>& columns, DateOrder stated)
    : order_(stated) {
    std::string witness = "the term file's date_order";
    for (const std::size_t row : sheet.body()) {
        for (const Sheet::Column column : columns) {
            const std::string text = sheet.cell(row, column);
            const DateOrder shown = order_shown_by(text);
            if (shown == DateOrder::unknown || shown == order_) continue;
            const std::string here = fmt::format("'{}' in row {}", text, row + 1);
            if (order_ != DateOrder::unknown) {
                contradiction_ =
                    fmt::format("{} and {} put the day and the month in different orders", witness, here);
                return;
            }
            order_ = shown;
            witness = here;
        }
    }
}

void SheetDates::require_one_order(const std::string& text) const {
    if (contradiction_.empty() ||
        parse_moment(text, DateOrder::day_first).clock == parse_moment(text, DateOrder::month_first).clock)
        return;
    throw InputError(
        "'{}' is ambiguous, because {}. A spreadsheet may have changed some of the dates; download the sheet "
        "again, "
        "or write them like 2031-03-09 17:00",
        text, contradiction_);
}

Moment SheetDates::moment(const std::string& text) const {
    require_one_order(text);
    return parse_moment(text, order_);
}

Moment SheetDates::moment_after_label(const std::string& text) const {
    try {
        return moment(text);
    } catch (const InputError&) {
        const std::size_t space = text.find(' ');
        if (text.size() > longest_moment || space == std::string::npos ||
            !figures_in(text.substr(0, space)).empty())
            throw;
        return moment_after_label(text.substr(space + 1));
    }
}

std::string SheetDates::extension(const std::string& text) const {
    const bool is_date = parse_extension(text, DateOrder::day_first).until.has_value();
    return is_date ? moment(text).text() : text;
}

}  // namespace grader
