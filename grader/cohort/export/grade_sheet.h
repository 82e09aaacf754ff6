#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "cohort/import/sheets/sheet.h"
#include "course/moment.h"

namespace grader {

/// A student's row in a platform's grade sheet.
struct GradeRow {
    std::size_t row = 0;
    std::string number;            ///< Moodle's participant number, or Canvas's user id.
    std::vector<std::string> ids;  ///< What else the gradebook may call them, the likeliest first.
    std::string name;
    std::string group;
    std::optional<Marks> maximum;
    std::optional<Cells> scale;  ///< The only grades that the platform takes, if it has such a list.
    std::string obstacle;        ///< Why it is to be left as it is.
};

/// A sheet that was downloaded from a platform, to be filled in and uploaded. The platform stores every cell
/// that comes back, so as read it is cut down to what would change nothing there.
struct GradeSheet {
    Sheet sheet;
    std::size_t column = 0;
    std::vector<GradeRow> rows;
    bool decimal_comma = false;
    std::set<std::size_t> rows_to_send;
    std::set<std::size_t> columns_to_send;
    std::vector<std::string> warnings;

    void fill(const GradeRow& row, std::string grade);
    std::string text() const { return sheet.text(rows_to_send, columns_to_send); }
};

/// These throw InputError.
GradeSheet read_moodle_sheet(const fs::path& file, DateOrder order);
/// An empty `title` means the column named after `assignment_title`, or else the only assignment's.
GradeSheet read_canvas_sheet(const fs::path& file, const std::string& title,
                             const std::string& assignment_title);
GradeSheet read_brightspace_sheet(const fs::path& file, const std::string& title,
                                  const std::string& assignment_title);

}  // namespace grader
