#include "cohort/import/sheets/moodle_status.h"

#include <algorithm>

#include "cohort/import/sheets/sheet_dates.h"
#include "support/text.h"

namespace grader {
namespace {

bool has_year(const std::string& remark) { return std::ranges::any_of(figures_in(remark), is_year); }

/// Not every language has a colon after "Extension granted until".
std::string without_label(const std::string& remark) {
    const std::size_t colon = remark.find(':');
    const bool has_label = colon != std::string::npos && figures_in(remark.substr(0, colon)).empty();
    return trimmed(has_label ? remark.substr(colon + 1) : remark);
}

}  // namespace

MoodleStatus moodle_status(const std::string& cell) {
    const std::string plain = replaced(replaced(cell, "（", "("), "：", ":");
    const std::vector<std::string> remarks = lines_of(replaced(plain + " ", " - ", "\n"));
    MoodleStatus status;
    for (std::size_t index = 0; index < remarks.size(); ++index) {
        std::string remark = remarks[index];
        if (has_year(remark) || lower_case(remark).starts_with("extension granted")) {
            // A language may write the separator between the date and the time of day.
            if (!looks_like_moment(remark) && index + 1 < remarks.size()) remark += " " + remarks[++index];
            status.extension = without_label(remark);
        } else if (index == 0) {
            // In every language, only a draft's status has something in brackets.
            status.is_draft = contains(remark, '(') || lower_case(remark).starts_with("draft");
        } else if (status.overdue.empty()) {
            status.overdue = figures_in(remark);
        }
    }
    return status;
}

bool ends_as_moodle_status(const std::string& cell) { return cell.ends_with(" -"); }

}  // namespace grader
