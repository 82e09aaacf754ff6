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
};

/// For each of `parts`, of the attempts that hold work on it, the last one in time or else the first late
/// one. Empty if nothing at all was handed in.
std::vector<PartWork> work_for_parts(const std::string& id, const std::string& platform_id,
                                     const Upload& upload, const Assignment& assignment,
                                     const std::vector<std::string>& parts, const ScoringBasis& basis);

}  // namespace grader
