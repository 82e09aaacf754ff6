#include "cohort/export/grade_sheet.h"

#include <algorithm>

#include "cohort/import/sheets/platform_sheets.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

std::optional<Marks> maximum_in(GradeSheet& grades, std::size_t row, Sheet::Column column) {
    const std::string text = grades.sheet.cell(row, column);
    grades.decimal_comma = grades.decimal_comma || contains(text, ',');
    const std::optional<Marks> maximum = marks_in_cell(text);
    if (text.empty() || maximum) return maximum;
    throw InputError("{}: the maximum '{}' is not a number", grades.sheet.place(row), text);
}

/// The "Title" of "Title (123)". Empty for any other heading.
std::string canvas_title(const std::string& heading) {
    const std::size_t bracket = heading.rfind('(');
    const bool numbered = bracket != std::string::npos && bracket + 2 < heading.size() &&
                          heading.ends_with(')') &&
                          heading.find_first_not_of("0123456789", bracket + 1) == heading.size() - 1;
    return numbered ? trimmed(heading.substr(0, bracket)) : "";
}

std::size_t canvas_column(const Sheet& sheet, const fs::path& file, const std::string& title,
                          const std::string& assignment_title) {
    const std::string wanted = lower_case(trimmed(title.empty() ? assignment_title : title));
    std::vector<std::size_t> assignments;
    std::vector<std::size_t> matches;
    std::vector<std::string> choices;
    for (std::size_t column = 0; column < sheet.headings().size(); ++column) {
        const std::string heading = plain_cell(sheet.headings()[column]);
        const bool is_students_own = column == sheet.column({"student"}) || column == sheet.column({"id"});
        if (!is_students_own &&
            (lower_case(heading) == wanted || lower_case(canvas_title(heading)) == wanted))
            matches.push_back(column);
        if (canvas_title(heading).empty()) continue;
        assignments.push_back(column);
        choices.push_back("'" + heading + "'");
    }
    if (matches.size() == 1) return matches.front();
    if (title.empty() && assignments.size() == 1) return assignments.front();
    if (choices.empty())
        throw InputError(
            "{} has no assignment's column; create the assignment in Canvas and export the gradebook again",
            file.string());
    throw InputError("{} {}; give --column one of {}", file.string(),
                     title.empty() ? "has several assignments" : fmt::format("has no one column '{}'", title),
                     listed(choices, "or"));
}

}  // namespace

GradeSheet read_moodle_sheet(const fs::path& file, bool own_ids) {
    const auto is_header = [](const Cells& keys) {
        return is_moodle_header(keys) && contains(keys, "grade");
    };
    GradeSheet grades{Sheet(
        file,
        {is_header, "Identifier and Grade, as in a Moodle grading worksheet downloaded in English", true})};
    const Sheet& sheet = grades.sheet;
    if (!sheet.column({"last_modified_grade"})) {
        throw InputError(
            "{} has no column 'Last modified (grade)', without which Moodle refuses it; download the "
            "worksheet again",
            file.string());
    }
    grades.column = sheet.column({"grade"}).value_or(0);
    for (const std::size_t row : sheet.body()) {
        const std::string participant = moodle_participant(sheet, row);
        const std::string email = sheet.cell(row, sheet.column({"email_address"}));
        grades.rows.push_back({.row = row,
                               .ids = {moodle_student_id(sheet, row), email},
                               .name = sheet.cell(row, sheet.column({"full_name"})),
                               .participant = participant,
                               .maximum = maximum_in(grades, row, sheet.column({"maximum_grade"}))});
        if (own_ids) grades.rows.back().ids = {participant};
    }
    return grades;
}

GradeSheet read_canvas_sheet(const fs::path& file, bool own_ids, const std::string& title,
                             const std::string& assignment_title) {
    GradeSheet grades{
        Sheet(file, {is_canvas_header, "Student and ID, as in a gradebook exported from Canvas", true})};
    const Sheet& sheet = grades.sheet;
    grades.column = canvas_column(sheet, file, title, assignment_title);
    std::optional<Marks> maximum;
    for (const std::size_t row : sheet.body()) {
        const auto cell = [&](const char* key) { return sheet.cell(row, sheet.column({key})); };
        if (cell("id").empty()) {
            if (heading_key(cell("student")) == "points_possible")
                maximum = maximum_in(grades, row, grades.column);
            continue;
        }
        grades.rows.push_back({.row = row,
                               .ids = {cell("sis_user_id"), cell("sis_login_id"), cell("id")},
                               .name = cell("student"),
                               .maximum = maximum,
                               .excused = lower_case(sheet.cell(row, grades.column)) == "ex"});
        if (own_ids) grades.rows.back().ids = {cell("id")};
    }
    return grades;
}

}  // namespace grader
