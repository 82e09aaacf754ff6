#pragma once

#include <string>

#include "cohort/import/sheets/sheet.h"

// What a roster and an export both need to know of the platforms' own grade sheets.

namespace grader {

bool is_moodle_header(const Cells& keys);
bool is_canvas_header(const Cells& keys);

/// The N of a worksheet row's "Participant N". Throws InputError if there is none.
std::string moodle_participant(const Sheet& sheet, std::size_t row);

/// The row's ID number, or else its email address, or else, as under blind marking, its participant number.
std::string moodle_student_id(const Sheet& sheet, std::size_t row);

}  // namespace grader
