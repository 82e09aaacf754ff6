#include "cohort/import/sheets/adjustments.h"
#include "cohort/import/sheets/roster.h"
#include "cohort/import/sheets/sheet.h"
#include "course/moment.h"
#include "fuzz/checks.h"
#include "fuzz/checks/checking.h"

namespace grader {
namespace {

void require_cells_read_back(const std::string& text) {
    Cells cells = lines_of(replaced(replaced(replaced(text, "\n", "\1"), "|", "\n"), "\1", "\r\n"));
    cells.insert(cells.begin(), "id");
    for (const char separator : {',', ';', '\t'}) {
        require(parse_csv(csv_line(cells, separator) + "\r\n", separator, false).rows ==
                    std::vector<Cells>{cells},
                "a written row is read back", text);
    }
    const CsvRows written = parse_csv(CsvWriter(cells).text(), ',', true);
    for (const std::string& cell : written.rows.at(0))
        require(trimmed(cell).find_first_of("=+-@") != 0, "no written cell is a formula", text);
}

void require_sheet_read_back(const std::string& text) {
    const Sheet::Kind kind{.is_header = [](const Cells& keys) { return contains(keys, "id"); },
                           .keep_spaces = true};
    const auto sheet = unless_refused([&] { return Sheet(file_holding("sheet.csv", text), kind); });
    if (!sheet) return;
    require(is_well_formed(sheet->text({sheet->body().begin(), sheet->body().end()}, {0, 1, 2})),
            "a sheet is written in UTF-8", text);
    for (const std::size_t row : sheet->body()) {
        Sheet filled = *sheet;
        filled.set(row, 0, "a \"b\", c");
        require(filled.cell(row, 0) == "a \"b\", c" && filled.headings() == sheet->headings(),
                "setting a cell sets that cell", text);
    }
}

void require_sound_class_files(const std::string& text) {
    const GradebookLayout layout{
        .parts = {{.id = "a", .questions = {{.id = "sum", .out_of = Marks::nearest(5)}}}}};
    const fs::path roster = file_holding("roster.csv", text);
    RosterReading read =
        unless_refused([&] { return read_rosters({}, {roster}, layout, {"a"}); }).value_or(RosterReading());
    for (const Decision& each : read.more_time)
        require(unless_refused([&] { return parse_extension(each.value); }).has_value(),
                "an extension can be read later", text);
    for (const auto& student : read.rosters["a"]) {
        const Enrolment& enrolment = student.second;
        require(!student.first.empty() && is_well_formed(student.first + enrolment.name),
                "students have ids, in UTF-8", text);
        require(
            enrolment.handed_in.empty() || unless_refused([&] { return parse_moment(enrolment.handed_in); }),
            "a roster's dates can be read later", text);
    }
    const fs::path file = file_holding("adjustments.csv", "id,question,marks,reason\n" + text);
    const auto adjustments = unless_refused([&] { return read_adjustments({file}, layout, {"s1"}, {}); });
    for (const Decision& each : adjustments.value_or(std::vector<Decision>()))
        require(why_not_valid(each, layout).empty(), "an accepted adjustment fits the assignment", text);
}

}  // namespace

void check_sheets(std::string_view input) {
    const std::string text = spelled_out(input, {",",
                                                 ";",
                                                 "\t",
                                                 "\n",
                                                 "\r\n",
                                                 "\"",
                                                 "|",
                                                 " ",
                                                 "id",
                                                 "name",
                                                 "s1",
                                                 "s1,sum,",
                                                 "2",
                                                 "1,5",
                                                 "1e9",
                                                 "nan",
                                                 "=",
                                                 "'",
                                                 "-",
                                                 "2031-03-09 17:00",
                                                 " days",
                                                 "\xe9",
                                                 "\x95\\",
                                                 "\ufeff",
                                                 "\u00a0",
                                                 "todo",
                                                 "25/12/2016 10:00",
                                                 "8 décembre 2016 1:00",
                                                 "T1",
                                                 " - "});
    require_cells_read_back(text);
    for (const char* top : {"", "id,name,extension,submitted\n", "a,b,c,d,e,f,g,h\nT1,x,y,,5,Ja,-,-\n"}) {
        require_sheet_read_back(top + text);
        require_sound_class_files(top + text);
    }
}

}  // namespace grader
