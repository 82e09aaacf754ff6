#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cohort/import/sheets/moodle_status.h"
#include "cohort/import/sheets/sheet.h"

namespace grader {

/// Where things are in Moodle's offline grading worksheet.
struct MoodleColumns {
    std::size_t identifier = 0;
    Sheet::Column name;
    Sheet::Column id_number;
    Sheet::Column email;
    Sheet::Column status;
    Sheet::Column group;
    Sheet::Column due;
    Sheet::Column grade;
    Sheet::Column maximum;
    Sheet::Column scale;
    Sheet::Column changeable;
    Sheet::Column handed_in;
    Sheet::Column graded;
    std::string doubt;  ///< Why the status or the due date was not found, and what would settle it.
};

bool is_moodle_header(const Cells& keys);
/// Whether a row looks like a participant's, in whatever language.
bool is_moodle_row(const Cells& row);

/// By their headings if those are English, and otherwise by their fixed order. Nothing if the sheet is no
/// worksheet.
std::optional<MoodleColumns> moodle_columns(const Sheet& sheet);

/// What a worksheet says of one participant.
struct MoodleRow {
    std::string participant;  ///< The N of "Participant N".
    std::string id;           ///< The ID number, or else the email address, or else the participant number.
    MoodleStatus status;
    bool is_locked = false;  ///< Moodle will not take a grade for it.
};

/// Throws InputError, naming the row.
MoodleRow moodle_row(const Sheet& sheet, const MoodleColumns& columns, std::size_t row);

/// Whether the statuses are whole, as Moodle writes them, so that one with no remark means work in time.
bool statuses_tell_lateness(const Sheet& sheet, const MoodleColumns& columns);

}  // namespace grader
