#pragma once

#include <set>
#include <string>
#include <vector>

#include "cohort/store/results_folder.h"

namespace grader {

/// What has been typed into a results folder's sheets, and is in none of its marks. Each says what to do.
struct HandEdits {
    std::string of_reviews;
    std::vector<std::string> of_copies;  ///< Of the edited copies of reviews.csv that runs have set aside.
    std::string of_gradebook;
};

/// A sheet that was only saved again, and says what it said, does not count.
HandEdits unapplied_edits(const ResultsFolder& folder, const ClassFile& file, const DecisionLog& log,
                          const std::set<std::string>& students);

}  // namespace grader
