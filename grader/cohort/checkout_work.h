#pragma once

#include "cohort/import/part_work.h"

namespace grader {

/// For each of `parts`, the work in a git checkout as it stood at the student's deadline. If it had none
/// then, or there is no deadline, it is the latest. Empty if there is nothing at all.
std::vector<PartWork> work_in_checkout(const std::string& id, const std::string& platform_id,
                                       const Download& download, const Assignment& assignment,
                                       const std::vector<std::string>& parts, const ScoringBasis& basis);

}  // namespace grader
