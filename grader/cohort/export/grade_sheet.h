#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cohort/import/sheets/sheet.h"

namespace grader {

/// A student's row in a platform's grade sheet.
struct GradeRow {
    std::size_t row = 0;
    std::vector<std::string> ids;  ///< What the gradebook may call them, the likeliest first.
    std::string name;
    std::string participant;  ///< Moodle's number.
    std::optional<Marks> maximum;
    bool excused = false;
};

/// A sheet that was downloaded from a platform, to be filled in and uploaded.
struct GradeSheet {
    Sheet sheet;
    std::size_t column = 0;
    std::vector<GradeRow> rows;
    bool decimal_comma = false;
};

/// `own_ids` says that the gradebook's ids came from this platform. Both throw InputError.
GradeSheet read_moodle_sheet(const fs::path& file, bool own_ids);
/// An empty `title` means the column named after `assignment_title`, or else the only assignment's.
GradeSheet read_canvas_sheet(const fs::path& file, bool own_ids, const std::string& title,
                             const std::string& assignment_title);

}  // namespace grader
