#pragma once

#include <string>
#include <vector>

#include "course/moment.h"
#include "model/class_summary.h"
#include "model/record.h"

namespace grader {

/// What the rosters say, once a run has read its files.
struct RosterReading {
    Rosters rosters;
    std::vector<Decision> more_time;  ///< In the order of the files, under the rosters' ids.
    std::vector<std::string> warnings;
};

/// Reads `files` in a run that marks `parts`. Those parts get the new roster, and other parts take from it
/// only the columns that name them. A later file adds to an earlier one, and a mere list of extensions adds
/// to the stored roster. Throws InputError, naming the row.
RosterReading read_rosters(Rosters stored, const std::vector<std::string>& files,
                           const GradebookLayout& layout, const std::vector<std::string>& parts,
                           DateOrder order = DateOrder::unknown);

/// If so, the class's ids are not Moodle's participant numbers, unless marking is blind.
bool has_moodle_worksheet(const Rosters& rosters);

}  // namespace grader
