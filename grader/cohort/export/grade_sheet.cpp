#include "cohort/export/grade_sheet.h"

#include <algorithm>
#include <regex>

#include "cohort/import/sheets/brightspace_sheet.h"
#include "cohort/import/sheets/canvas_sheet.h"
#include "cohort/import/sheets/moodle_sheet.h"
#include "cohort/import/sheets/sheet_dates.h"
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

/// Moodle puts each item of a scale on a line of its own.
Cells scale_items(const std::string& cell) {
    Cells items = lines_of(contains(cell, '\n') ? cell : replaced(cell, ",", "\n"));
    for (std::string& item : items) item = trimmed(item);
    return items;
}

/// The "Title" of "Title (123)". Empty for any other heading.
std::string canvas_title(const std::string& heading) {
    const std::size_t bracket = heading.rfind('(');
    const bool numbered = bracket != std::string::npos && bracket + 2 < heading.size() &&
                          heading.ends_with(')') &&
                          heading.find_first_not_of("0123456789", bracket + 1) == heading.size() - 1;
    return numbered ? trimmed(heading.substr(0, bracket)) : "";
}

/// The "Title" of "Title Points Grade <Numeric MaxPoints:10>". Empty for any other heading.
std::string brightspace_title(const std::string& heading) {
    const std::size_t end = lower_case(heading).find(" points grade");
    return end == std::string::npos ? "" : heading.substr(0, end);
}

/// `title_in` gives the title of the assignment that a heading is for.
std::size_t assignments_column(const Sheet& sheet, std::string (*title_in)(const std::string&),
                               const std::string& title, const std::string& assignment_title) {
    const std::string wanted = lower_case(trimmed(title.empty() ? assignment_title : title));
    std::vector<std::size_t> assignments;
    std::vector<std::size_t> matches;
    std::vector<std::string> choices;
    for (std::size_t column = 0; column < sheet.headings().size(); ++column) {
        const std::string heading = plain_cell(sheet.headings()[column]);
        const bool is_students_own = contains(Cells{"student", "id"}, sheet.keys()[column]);
        if (!is_students_own && (lower_case(heading) == wanted || lower_case(title_in(heading)) == wanted))
            matches.push_back(column);
        if (title_in(heading).empty()) continue;
        assignments.push_back(column);
        choices.push_back("'" + heading + "'");
    }
    if (matches.size() == 1) return matches.front();
    if (title.empty() && assignments.size() == 1) return assignments.front();
    if (choices.empty())
        throw InputError(
            "{} has no assignment's column; create the assignment on the platform and export its points "
            "again",
            sheet.name());
    throw InputError("{} {}; give --column one of {}", sheet.name(),
                     title.empty() ? "has several assignments" : fmt::format("has no one column '{}'", title),
                     listed(choices, "or"));
}

/// Moodle flattens the comments that it hands out, and stores them as they come back. They follow the time of
/// the grade.
void leave_out_comments(GradeSheet& grades, const MoodleColumns& columns) {
    const Sheet& sheet = grades.sheet;
    const std::size_t last_needed = std::max({columns.identifier, *columns.grade, *columns.graded});
    for (std::size_t column = 0; column < sheet.keys().size(); ++column) {
        const auto is_filled = [&](std::size_t row) { return !sheet.cell(row, column).empty(); };
        if (column <= last_needed && sheet.keys()[column] != "feedback_comments") {
            grades.columns_to_send.insert(column);
        } else if (std::ranges::any_of(sheet.body(), is_filled)) {
            grades.warnings.push_back(fmt::format("the column '{}' was left out, so Moodle keeps what it has",
                                                  printable_line(sheet.headings()[column])));
        }
    }
}

/// Moodle reads the time of the last grade in English alone, and in the server's zone. It skips a graded row
/// whose time it cannot read, or finds too early.
void write_times_in_figures(GradeSheet& grades, std::size_t column, DateOrder order) {
    Sheet& sheet = grades.sheet;
    const SheetDates dates(sheet, {column}, order);
    bool any_graded = false;
    for (const std::size_t row : sheet.body()) {
        const std::string text = sheet.cell(row, column);
        if (text.empty() || text == "-") continue;
        any_graded = true;
        try {
            sheet.set(row, column,
                      dates.moment(text).text().substr(0, std::string_view("2031-03-09 17:00").size()));
        } catch (const InputError& error) {
            throw InputError("{}: {}", sheet.place(row), error.what());
        }
    }
    if (any_graded)
        grades.warnings.emplace_back(
            "some rows have been graded before. If the time zone of your Moodle profile is west of the "
            "server's, Moodle skips them unless you allow it to update records that were modified more "
            "recently");
}

/// Canvas would take a blank for a change, but not these words, which it wrote.
std::string canvas_obstacle(const std::string& grade) {
    if (lower_case(grade) == "ex") return "the student is excused (EX)";
    if (lower_case(grade) == "n/a") return "the work was not assigned (N/A)";
    return {};
}

}  // namespace

void GradeSheet::fill(const GradeRow& row, std::string grade) {
    sheet.set(row.row, column, std::move(grade));
    rows_to_send.insert(row.row);
}

GradeSheet read_moodle_sheet(const fs::path& file, DateOrder order) {
    constexpr const char* needs =
        "the columns of a Moodle grading worksheet, such as Identifier and Grade. In another "
        "language, all must be as Moodle wrote them and in its order";
    GradeSheet grades{Sheet(file, {.is_header = is_moodle_header,
                                   .header_needs = needs,
                                   .keep_spaces = true,
                                   .is_below_header = is_moodle_row})};
    const Sheet& sheet = grades.sheet;
    const std::optional<MoodleColumns> columns = moodle_columns(sheet);
    if (!columns || !columns->grade) throw InputError("{} needs {}", file.string(), needs);
    if (!columns->graded) {
        throw InputError(
            "{} has no column 'Last modified (grade)', without which Moodle refuses it; download the "
            "worksheet again",
            file.string());
    }
    grades.column = *columns->grade;
    for (const std::size_t row : sheet.body()) {
        const MoodleRow read = moodle_row(sheet, *columns, row);
        grades.rows.push_back(
            {.row = row,
             .number = read.participant,
             .ids = {sheet.cell(row, columns->id_number), sheet.cell(row, columns->email)},
             .name = sheet.cell(row, columns->name),
             .group = sheet.cell(row, columns->group),
             .maximum = maximum_in(grades, row, columns->maximum),
             .obstacle = read.is_locked ? "the grade is locked, so Moodle would not change it" : ""});
        if (columns->scale) grades.rows.back().scale = scale_items(sheet.cell(row, columns->scale));
        grades.fill(grades.rows.back(), "");  // Moodle skips a blank grade.
    }
    leave_out_comments(grades, *columns);
    write_times_in_figures(grades, *columns->graded, order);
    return grades;
}

GradeSheet read_canvas_sheet(const fs::path& file, const std::string& title,
                             const std::string& assignment_title) {
    GradeSheet grades{Sheet(file, {.is_header = is_canvas_header,
                                   .header_needs = "Student and ID, as in a gradebook exported from Canvas",
                                   .keep_spaces = true})};
    const Sheet& sheet = grades.sheet;
    grades.column = assignments_column(sheet, canvas_title, title, assignment_title);
    const Cells about_students = {"student",      "lastname",       "firstname",    "id",     "sis_user_id",
                                  "sis_login_id", "integration_id", "root_account", "section"};
    for (std::size_t column = 0; column < sheet.keys().size(); ++column) {
        if (column == grades.column || contains(about_students, sheet.keys()[column]))
            grades.columns_to_send.insert(column);
    }
    std::optional<Marks> maximum;
    for (const std::size_t row : sheet.body()) {
        const auto cell = [&](const char* key) { return sheet.cell(row, sheet.column({key})); };
        const std::string name = trimmed(cell("student") + cell("firstname") + " " + cell("lastname"));
        if (cell("id").empty()) {
            if (heading_key(name) == "points_possible" || marks_in_cell(sheet.cell(row, grades.column)))
                maximum = maximum_in(grades, row, grades.column);
            grades.rows_to_send.insert(row);
            continue;
        }
        grades.rows.push_back({.row = row,
                               .number = cell("id"),
                               .ids = {cell("sis_user_id"), cell("sis_login_id"), cell("id")},
                               .name = name,
                               .maximum = maximum,
                               .obstacle = canvas_obstacle(sheet.cell(row, grades.column))});
        if (!grades.rows.back().obstacle.empty()) grades.rows_to_send.insert(row);
    }
    return grades;
}

GradeSheet read_brightspace_sheet(const fs::path& file, const std::string& title,
                                  const std::string& assignment_title) {
    GradeSheet grades{
        Sheet(file, {.is_header = is_brightspace_header,
                     .header_needs = "End-of-Line Indicator, as in grades exported from Brightspace",
                     .keep_spaces = true})};
    const Sheet& sheet = grades.sheet;
    grades.column = assignments_column(sheet, brightspace_title, title, assignment_title);
    const Sheet::Column username = sheet.column({"username"});
    const Sheet::Column number = sheet.column({"orgdefinedid", "org_defined_id"});
    if (!username && !number) throw InputError("{} needs a column Username or OrgDefinedId", sheet.name());
    for (const Sheet::Column column :
         {username, number, {grades.column}, sheet.column({"end_of_line_indicator"})}) {
        if (column) grades.columns_to_send.insert(*column);
    }
    std::optional<Marks> maximum;
    const std::string& heading = sheet.headings()[grades.column];
    if (std::smatch parts; std::regex_search(heading, parts, std::regex(R"(MaxPoints:([\d.,]{1,20}))"))) {
        maximum = marks_in_cell(parts[1]);
        grades.decimal_comma = contains(parts.str(1), ',');
    }
    for (const std::size_t row : sheet.body()) {
        const auto cell = [&](const char* key) { return sheet.cell(row, sheet.column({key})); };
        grades.rows.push_back({.row = row,
                               .ids = {brightspace_id(sheet.cell(row, username)),
                                       brightspace_id(sheet.cell(row, number)), cell("email")},
                               .name = cell("first_name") + " " + cell("last_name"),
                               .maximum = maximum});
    }
    return grades;
}

}  // namespace grader
