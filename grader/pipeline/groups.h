#pragma once

#include "model/assignment.h"

namespace grader {

/// Questions that must be marked together, because they share a file or build on one another.
using Group = Questions;

/// The groups that marking a part needs, or with no part named, the whole assignment.
std::vector<Group> groups_of(const Assignment& assignment, const std::string& part);

Group group_with(const Question& question, const Assignment& assignment);

}  // namespace grader
