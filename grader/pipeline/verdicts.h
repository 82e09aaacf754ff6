#pragma once

#include <vector>

#include "pipeline/context.h"

namespace grader {

/// Questions that must be marked together, because they share a file or build on one another.
using Group = std::vector<const Question*>;

/// The groups that marking a part needs, or with no part named, the whole assignment.
std::vector<Group> groups_of(const Assignment& assignment, const std::string& part);

/// Marks a group afresh.
Verdict judge_group(const Context& context, const Submission& submission, const Group& group);

/// The same, but from the cache if files with the same text were marked before in the same setting.
Verdict verdict_on(const Context& context, const Submission& submission, const Group& group);

}  // namespace grader
