#pragma once

#include <memory>
#include <string>
#include <vector>

#include "cohort/import/downloads/download.h"
#include "model/assignment.h"
#include "score/lateness.h"

namespace grader {

/// The attempt from which one part is to be marked.
struct PartWork {
    std::string part;
    Arrival arrival;
    std::shared_ptr<const Submission>
        submission;       ///< Shared by parts from one attempt. Null if it is unreadable.
    std::string trouble;  ///< Why it is.
    bool has_files =
        false;  ///< It can be read, and holds some file of the part that is not the untouched starter.
};

/// For each of `parts`, of the attempts that hold work on it, the last one in time or else the first late
/// one. Empty if nothing at all was handed in.
std::vector<PartWork> work_for_parts(const std::string& id, const std::string& platform_id,
                                     const Download& download, const Assignment& assignment,
                                     const std::vector<std::string>& parts, const ScoringBasis& basis);

/// Those of `parts` that no upload has a file of, in a download that does hold work on the assignment.
std::vector<std::string> parts_not_in(const Download& download, const Assignment& assignment,
                                      std::vector<std::string> parts);

}  // namespace grader
