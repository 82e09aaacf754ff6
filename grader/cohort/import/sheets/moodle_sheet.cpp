#include "cohort/import/sheets/moodle_sheet.h"

#include <algorithm>
#include <set>

#include "cohort/import/sheets/sheet_dates.h"
#include "support/encoding/languages.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

std::string final_number(const std::string& text) {
    return text.substr(text.find_last_not_of("0123456789") + 1);
}

bool is_date_cell(const std::string& text) { return text == "-" || looks_like_moment(text); }

/// Moodle's word for "no", in the languages that it is most used in.
bool means_no(const std::string& text) {
    static const Cells words = folded_words(
        "no nein non não nee nej nei ei nie ne nē nem nu ez jo na hayır tidak không hindi нет ні не όχι לא "
        "لا خیر नहीं ไม่ "
        "否 不 いいえ 아니오 아니요");
    return contains(words, joined(folded_words(text), ""));
}

/// A status is a list, such as "Submitted for grading - 2 hours late - Graded".
Cells status_items(const std::string& status) { return lines_of(replaced(status, " - ", "\n")); }

MoodleColumns by_english_headings(const Sheet& sheet) {
    const auto column = [&](const char* key) { return sheet.column({key}); };
    return {.identifier = column("identifier").value_or(0),
            .name = column("full_name"),
            .id_number = column("id_number"),
            .email = column("email_address"),
            .status = column("status"),
            .group = column("group"),
            .due = column("due_date"),
            .grade = column("grade"),
            .maximum = column("maximum_grade"),
            .scale = column("scale"),
            .changeable = column("grade_can_be_changed"),
            .handed_in = column("last_modified_submission"),
            .graded = column("last_modified_grade")};
}

/// The order is: the identifier; who it is, unless marking is blind; the status; any dates of overrides,
/// group and marker; the grade; the maximum or scale; whether it can be changed; and the times of hand-in and
/// grade.
class FixedLayout {
public:
    explicit FixedLayout(const Sheet& sheet) : sheet_(sheet) {}

    std::optional<MoodleColumns> find() {
        if (!all_cells(0, [](const std::string& text) { return text != final_number(text); }) ||
            !find_grades())
            return std::nullopt;
        std::vector<std::size_t> dates;
        std::vector<std::size_t> texts;
        for (std::size_t column = 1; column < found_.grade; ++column) {
            if (!is_added(column) && !values_in(column).empty())
                (holds_dates(column) ? dates : texts).push_back(column);
        }
        find_person(texts);
        find_due_date(dates);
        return found_;
    }

private:
    std::set<std::string> values_in(std::size_t column) const {
        std::set<std::string> values;
        for (const std::size_t row : sheet_.body()) values.insert(sheet_.cell(row, column));
        values.erase("");
        return values;
    }

    /// Of those that are filled, and some must be.
    template <typename Test>
    bool all_cells(std::size_t column, Test test) const {
        const std::set<std::string> values = values_in(column);
        return !values.empty() && std::ranges::all_of(values, test);
    }

    bool all_differ(std::size_t column) const {
        const auto is_filled = [&](std::size_t row) { return !sheet_.cell(row, column).empty(); };
        return std::ssize(values_in(column)) == std::ranges::count_if(sheet_.body(), is_filled);
    }

    /// A column that the instructor added, or that belongs to a plain roster.
    bool is_added(std::size_t column) const {
        const std::string& key = sheet_.keys()[column];
        return std::ranges::any_of(
            Cells{"submitted", "submission_time", "handed_in", "extension", "due_date", "group"},
            [&](const std::string& known) { return key == known || key.starts_with(known + "_"); });
    }

    bool holds_dates(std::size_t column) const {
        return !is_added(column) && all_cells(column, is_date_cell);
    }

    bool find_grades() {
        for (std::size_t column = sheet_.keys().size() - 1; column > 0 && !found_.grade; --column) {
            const std::set<std::string> values = values_in(column);
            const std::string only = values.size() == 1 ? *values.begin() : "";
            if (!found_.handed_in) {
                if (holds_dates(column)) (found_.graded ? found_.handed_in : found_.graded) = column;
            } else if (marks_in_cell(only) || only.find_first_of(",\n") != std::string::npos) {
                (marks_in_cell(only) ? found_.maximum : found_.scale) = column;
                found_.grade = column - 1;
                if (column + 1 < *found_.handed_in) found_.changeable = *found_.handed_in - 1;
            }
        }
        return found_.grade > 0;
    }

    void find_person(const std::vector<std::size_t>& columns) {
        const auto holds_addresses = [&](std::size_t column) {
            return all_cells(column, [](const std::string& text) { return contains(text, '@'); });
        };
        const auto holds_ids = [&](std::size_t column) {
            return all_differ(column) && all_cells(column, [](const std::string& text) {
                       return !contains(text, ' ') && text.find_first_of("0123456789") != std::string::npos;
                   });
        };
        auto next = columns.begin();
        const bool is_blind = columns.size() < 2 || (!all_differ(columns[0]) &&
                                                     !holds_addresses(columns[1]) && !holds_ids(columns[1]));
        if (!is_blind && !holds_addresses(*next)) found_.name = *next++;
        for (; !is_blind && next != columns.end() && (holds_addresses(*next) || holds_ids(*next)); ++next) {
            Sheet::Column& role = holds_addresses(*next) ? found_.email : found_.id_number;
            if (!role) role = *next;
        }
        if (const auto headed = sheet_.column({"status"})) next = std::ranges::find(columns, *headed);
        if (next != columns.end()) found_.status = *next++;
        found_.group = sheet_.column({"group"});
        if (next != columns.end() && !found_.group) found_.group = *next;
    }

    /// Overrides add the due date alone, or between the opening and the cut-off.
    void find_due_date(const std::vector<std::size_t>& dates) {
        found_.due = sheet_.column({"due_date"});
        if (found_.due || dates.empty()) return;
        if (dates.size() == 1 || dates.size() == 3) {
            found_.due = dates[dates.size() / 2];
            return;
        }
        found_.doubt_of_due_date = fmt::format("cannot tell whether '{}' or '{}' holds the due date",
                                               sheet_.headings()[dates[0]], sheet_.headings()[dates[1]]);
    }

    const Sheet& sheet_;
    MoodleColumns found_;
};

}  // namespace

bool is_moodle_header(const Cells& keys) { return contains(keys, "identifier") && !contains(keys, "id"); }

bool is_moodle_row(const Cells& row) {
    const std::string first = row.empty() ? "" : plain_cell(row.front());
    return row.size() >= 5 && !final_number(first).empty() && final_number(first) != first &&
           std::ranges::count_if(row,
                                 [](const std::string& cell) { return is_date_cell(plain_cell(cell)); }) >= 2;
}

std::optional<MoodleColumns> moodle_columns(const Sheet& sheet) {
    if (is_moodle_header(sheet.keys())) return by_english_headings(sheet);
    const auto has_number = [&](std::size_t row) { return !final_number(sheet.cell(row, 0)).empty(); };
    return std::ranges::all_of(sheet.body(), has_number) ? FixedLayout(sheet).find() : std::nullopt;
}

MoodleRow moodle_row(const Sheet& sheet, const MoodleColumns& columns, std::size_t row) {
    const std::string identifier = sheet.cell(row, columns.identifier);
    MoodleRow read{.participant = final_number(identifier),
                   .is_locked = means_no(sheet.cell(row, columns.changeable))};
    if (read.participant.empty())
        throw InputError("{}: the Identifier '{}' is not like 'Participant 123'", sheet.place(row),
                         identifier);
    for (const std::string& id :
         {read.participant, sheet.cell(row, columns.email), sheet.cell(row, columns.id_number)}) {
        if (!id.empty()) read.id = id;
    }
    const Cells status =
        status_items(replaced(replaced(sheet.cell(row, columns.status), "（", "("), "：", ": "));
    // In every language, only a draft's status has a remark in brackets.
    read.is_draft = !status.empty() && (lower_case(status[0]).starts_with("draft") ||
                                        (contains(status[0], '(') && !looks_like_moment(status[0])));
    for (const std::string& item : status) {
        const std::size_t label_end = item.find(": ");
        const std::string date = trimmed(label_end == std::string::npos ? item : item.substr(label_end + 1));
        if (looks_like_moment(date) || lower_case(item).starts_with("extension granted"))
            read.extension = date;
    }
    return read;
}

}  // namespace grader
