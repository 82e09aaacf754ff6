#pragma once

#include <map>
#include <optional>

#include "course/term.h"
#include "model/record.h"

namespace grader {

/// All that a student's marks depend on, besides their own record.
struct ScoringBasis {
    GradebookLayout layout;  ///< With its rubrics as the markers have left them.
    std::optional<Term> term;
    Rosters rosters;
    std::map<std::string, std::vector<Decision>>
        decisions;                                    ///< By student, those that stand, the oldest first.
    std::map<std::string, std::string> enrolled_ids;  ///< The rosters' ids, by bare_id.

    const std::vector<Decision>& decisions_about(const std::string& id) const {
        static const std::vector<Decision> none;
        return decisions.contains(id) ? decisions.at(id) : none;
    }
};

/// One student's marks, after adjustments and lateness, and the reviews that are still open.
StudentScore score_student(const ScoringBasis& basis, const Record& record);

/// The reasons for a person to look at one part of a student's work, before any adjustment. They have no
/// part or subject yet, and their digest is only that of any unmarked work that they are about.
std::vector<Review> concerns_about(const HandIn& hand_in, const PartLayout& part);

/// Whether the stored result has a mark for the work as it is now, under the scheme as it is now.
bool has_usable_result(const HandIn& hand_in, const PartLayout& part);

}  // namespace grader
