#pragma once

#include <string>
#include <vector>

#include "model/class_summary.h"
#include "model/record.h"
#include "support/files.h"

namespace grader {

/// The rosters after reading `files` in a run that marks `parts`. Those parts get the new roster, and other
/// parts take from it only the columns that name them. A later file adds to an earlier one.
/// Throws InputError, naming the row. Columns of a plain roster that mean nothing are added to `warnings`.
Rosters with_roster_files(Rosters stored, const std::vector<std::string>& files,
                          const GradebookLayout& layout, const std::vector<std::string>& parts,
                          std::vector<std::string>& warnings);

/// If so, the class's ids are not Moodle's participant numbers.
bool has_moodle_worksheet(const Rosters& rosters);

/// The id on the roster that `id` or `email` means: the same id, or the one id or address that differs only
/// in letter case. Empty if there is none.
std::string enrolled_id(const Roster& roster, const std::string& id, const std::string& email = "");

}  // namespace grader
