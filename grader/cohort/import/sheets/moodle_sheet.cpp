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

/// The same for the heading "Status", which is all that marks that column before Moodle 5.
bool means_status(const std::string& heading) {
    static const Cells words = folded_words(
        "status statut estado estat stato stare stav stan statuss staatus staða tila állapot būsena durum "
        "egoera trạngthái статус състояние κατάσταση מצב סטטוס الحالة وضعیت สถานะ "
        "状态 狀態 ステータス 상태");
    return contains(words, joined(folded_words(heading), ""));
}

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

/// Moodle's order, in which brackets stand for what a site or an activity may lack:
///     identifier, [name, [username], [ID number], [email address], [department and the like]],
///     status, [[opening], due date, [cut-off]], [group], [marker],
///     grade, maximum or scale, [workflow], can be changed, handed in, [online text], graded, [feedback]
/// The two times at the end fix the grade, and the status parts the student's own fields from the rest.
class FixedLayout {
public:
    explicit FixedLayout(const Sheet& sheet) : sheet_(sheet) {
        for (std::size_t column = 1; column < sheet.keys().size(); ++column) {
            if (!is_added(column)) columns_.push_back(column);
        }
    }

    std::optional<MoodleColumns> find() {
        const auto is_identifier = [](const std::string& text) {
            return !final_number(text).empty() && text != final_number(text);
        };
        if (!every_cell(0, is_identifier) || !take_times() || !take_grades()) return std::nullopt;
        const auto status = find_status();
        find_person({columns_.cbegin(), status});
        if (status == columns_.end()) {
            found_.doubt = "cannot tell which column holds the status; head it 'Status'";
        } else {
            found_.status = *status;
            find_due_date_and_group({status + 1, columns_.cend()});
        }
        return found_;
    }

private:
    using Columns = std::vector<std::size_t>;

    /// Of the cells that are filled.
    Cells values_in(std::size_t column) const {
        Cells values;
        for (const std::size_t row : sheet_.body()) values.push_back(sheet_.cell(row, column));
        std::erase(values, "");
        return values;
    }

    template <typename Test>
    bool every_cell(std::size_t column, Test test) const {
        return !sheet_.body().empty() && std::ranges::all_of(sheet_.body(), [&](std::size_t row) {
            return test(sheet_.cell(row, column));
        });
    }

    /// A column that the instructor added, or that belongs to a plain roster.
    bool is_added(std::size_t column) const {
        const std::string& key = sheet_.keys()[column];
        return std::ranges::any_of(
            Cells{"submitted", "submission_time", "handed_in", "extension", "due_date", "group"},
            [&](const std::string& known) { return key == known || key.starts_with(known + "_"); });
    }

    std::size_t take_last() {
        const std::size_t last = columns_.back();
        columns_.pop_back();
        return last;
    }

    /// Moodle leaves neither time blank.
    bool take_times() {
        while (!columns_.empty() && !found_.handed_in) {
            const std::size_t column = take_last();
            if (!every_cell(column, is_date_cell)) continue;
            if (found_.graded) found_.handed_in = column;
            if (!found_.graded) found_.graded = column;
        }
        return found_.handed_in.has_value();
    }

    bool take_grades() {
        while (columns_.size() >= 2 && !found_.grade) {
            const std::size_t column = take_last();
            if (every_cell(column, [](const std::string& text) { return marks_in_cell(text).has_value(); })) {
                found_.maximum = column;
            } else if (every_cell(column, [](const std::string& text) { return contains(text, '\n'); })) {
                found_.scale = column;
            } else {
                if (!found_.changeable) found_.changeable = column;
                continue;
            }
            found_.grade = take_last();
        }
        return found_.grade.has_value();
    }

    /// The student's own fields come first, and one of those may be headed "Status" too.
    Columns::const_iterator find_status() const {
        auto headed = columns_.size() == 1 ? columns_.begin() : columns_.end();
        for (auto column = columns_.begin(); column != columns_.end(); ++column) {
            if (every_cell(*column, ends_as_moodle_status)) return column;
            if (means_status(sheet_.headings()[*column])) headed = column;
        }
        return headed;
    }

    bool holds_addresses(std::size_t column) const {
        const Cells values = values_in(column);
        return !values.empty() &&
               std::ranges::all_of(values, [](const auto& text) { return contains(text, '@'); });
    }

    bool holds_ids(std::size_t column) const {
        const Cells values = values_in(column);
        const auto is_id = [](const std::string& text) {
            return !contains(text, ' ') && text.find_first_of("0123456789") != std::string::npos;
        };
        return !values.empty() && std::set(values.begin(), values.end()).size() == values.size() &&
               std::ranges::all_of(values, is_id);
    }

    /// Nothing says which fields a site shows. Any one that tells students apart serves as their id.
    void find_person(const Columns& fields) {
        if (fields.empty()) return;
        found_.name = fields.front();
        constexpr std::size_t last_place_of_email = 3;
        for (std::size_t place = 1; place < fields.size() && place <= last_place_of_email; ++place) {
            if (holds_addresses(fields[place])) {
                found_.email = fields[place];
            } else if (!found_.email && place < last_place_of_email && holds_ids(fields[place])) {
                found_.id_number = fields[place];
            }
        }
    }

    void find_due_date_and_group(const Columns& columns) {
        found_.due = sheet_.column({"due_date"});
        found_.group = sheet_.column({"group"});
        Columns dates;
        for (const std::size_t column : columns) {
            if (std::ranges::all_of(values_in(column), is_date_cell)) {
                dates.push_back(column);
            } else if (!found_.group) {
                found_.group = column;
            }
        }
        if (found_.due) return;
        if (dates.size() >= 3) {
            found_.due = dates[1];
            return;
        }
        std::erase_if(dates, [&](std::size_t column) { return values_in(column).empty(); });
        if (dates.size() == 1) found_.due = dates.front();
        if (dates.size() == 2)
            found_.doubt =
                fmt::format("cannot tell whether '{}' or '{}' holds the due date; head that one 'Due date'",
                            sheet_.headings()[dates[0]], sheet_.headings()[dates[1]]);
    }

    const Sheet& sheet_;
    Columns columns_;  ///< Those of Moodle's, after the identifier, that have no role yet.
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
    // A language that is translated only in part may keep "Identifier", but never "Grade".
    const bool has_identifier = is_moodle_header(sheet.keys());
    if (!has_identifier || !contains(sheet.keys(), "grade")) {
        if (std::optional<MoodleColumns> found = FixedLayout(sheet).find()) return found;
    }
    return has_identifier ? std::optional(by_english_headings(sheet)) : std::nullopt;
}

MoodleRow moodle_row(const Sheet& sheet, const MoodleColumns& columns, std::size_t row) {
    const std::string identifier = sheet.cell(row, columns.identifier);
    MoodleRow read{.participant = final_number(identifier),
                   .status = moodle_status(sheet.cell(row, columns.status)),
                   .is_locked = means_no(sheet.cell(row, columns.changeable))};
    if (read.participant.empty())
        throw InputError("{}: the Identifier '{}' is not like 'Participant 123'", sheet.place(row),
                         identifier);
    for (const std::string& id :
         {read.participant, sheet.cell(row, columns.email), sheet.cell(row, columns.id_number)}) {
        if (!id.empty()) read.id = id;
    }
    return read;
}

bool statuses_tell_lateness(const Sheet& sheet, const MoodleColumns& columns) {
    return std::ranges::any_of(sheet.body(), [&](std::size_t row) {
        const std::string cell = sheet.cell(row, columns.status);
        return ends_as_moodle_status(cell) || !moodle_status(cell).overdue.empty();
    });
}

}  // namespace grader
