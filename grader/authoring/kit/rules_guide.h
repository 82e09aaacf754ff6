#pragma once

#include "model/assignment.h"
#include "support/mustache.h"

namespace grader {

/// For each rule that is on, what the students' guide says of how it is set.
Fact::List rules_for_guide(const Assignment& assignment);

}  // namespace grader
