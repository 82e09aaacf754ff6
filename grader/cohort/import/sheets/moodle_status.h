#pragma once

#include <string>
#include <vector>

namespace grader {

/// What a worksheet's status says, in any language: "Submitted for grading - 2 hours late - Graded".
struct MoodleStatus {
    bool is_draft = false;
    std::string extension;     ///< Its date, as it was written.
    std::vector<int> overdue;  ///< The figures in the remark on how late, or how long overdue, the work is.
};

MoodleStatus moodle_status(const std::string& cell);

/// Moodle 5 ends every status with a separator, and no other cell.
bool ends_as_moodle_status(const std::string& cell);

}  // namespace grader
