#pragma once

#include <string>
#include <vector>

#include "model/assignment.h"

namespace grader {

/// A rule that is on, and that has nothing to look for or lists something that cannot be found.
struct IdleRule {
    std::string problem;
    bool spoils_marks =
        false;  ///< Work would be marked as if it kept, or broke, a rule that was never applied.
};

bool has_a_rule_on(const Assignment& assignment);

/// It needs the solution, which may declare what a rule lists.
std::vector<IdleRule> idle_rules(const Assignment& assignment);

}  // namespace grader
