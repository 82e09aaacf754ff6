#pragma once

#include <map>
#include <string>
#include <vector>

#include "model/class_summary.h"
#include "support/files.h"

namespace grader {

/// What the roster says of one student, for one part.
struct Enrolment {
    std::string name;
    std::string email;
    std::string participant;  ///< Their number in the part's Moodle activity.
    std::string handed_in;    ///< As Moment::text.
    std::string extension;    ///< As parse_extension reads it.

    bool operator==(const Enrolment&) const = default;
};

/// By student id.
using Roster = std::map<std::string, Enrolment>;

/// By part id. Each part has its own, since each may be another activity on the platform.
using Rosters = std::map<std::string, Roster>;

/// The rosters after reading `files` in a run that marks `parts`. Those parts get the new roster, and other
/// parts take from it only the columns that name them. A later file adds to an earlier one.
/// Throws InputError, naming the row. Columns of a plain roster that mean nothing are added to `warnings`.
Rosters with_roster_files(Rosters stored, const std::vector<std::string>& files, const Outline& outline,
                          const std::vector<std::string>& parts, std::vector<std::string>& warnings);

/// If so, the class's ids are not Moodle's participant numbers.
bool has_moodle_worksheet(const Rosters& rosters);

/// The id on the roster that `id` or `email` means: the same id, or the one id or address that differs only
/// in letter case. Empty if there is none.
std::string enrolled_id(const Roster& roster, const std::string& id, const std::string& email = "");

/// Whether two ids are the same but for letter case and the leading zeros that a spreadsheet drops.
bool is_nearly_same_id(const std::string& one, const std::string& other);

}  // namespace grader
