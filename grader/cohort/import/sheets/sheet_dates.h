#pragma once

#include <string>
#include <vector>

#include "cohort/import/sheets/sheet.h"
#include "course/moment.h"

namespace grader {

/// The numbers of up to four digits in a text, in whatever script.
std::vector<int> figures_in(const std::string& text);

inline bool is_year(int figure) { return figure >= 1900; }

/// Whether a text holds a year and a time of day, in whatever language.
bool looks_like_moment(const std::string& text);

/// Reads the dates of one sheet. Everything here throws InputError.
class SheetDates {
public:
    /// `stated` is the term file's order. Without one, the dates in `columns` may settle it.
    SheetDates(const Sheet& sheet, const std::vector<Sheet::Column>& columns, DateOrder stated);

    /// As parse_moment, in the sheet's order of day and month.
    Moment moment(const std::string& text) const;
    /// The same, past any words in front that are no part of a date, such as "Extension granted until".
    Moment moment_after_label(const std::string& text) const;
    /// An amount of time as it was written, or a date as Moment::text.
    std::string extension(const std::string& text) const;

private:
    void require_one_order(const std::string& text) const;

    DateOrder order_;
    std::string contradiction_;  ///< Why no order can be trusted, if that is so.
};

}  // namespace grader
