#pragma once

#include <vector>

#include "pipeline/context.h"

namespace grader {

/// Questions that must be marked together, because they share a file or build on one another.
using Group = std::vector<const Question*>;

/// The groups that marking a part needs, or with no part named, the whole assignment.
std::vector<Group> groups_of(const Assignment& assignment, const std::string& part);

/// Builds and runs a group afresh.
Observations observe(Context& context, const Submission& submission, const Group& group);

/// The same, but from the cache if files with the same text were observed before in the same setting.
Observations recall_or_observe(Context& context, const Submission& submission, const Group& group);

}  // namespace grader
