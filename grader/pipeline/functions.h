#pragma once

#include "pipeline/context.h"

namespace grader {

/// Builds and runs questions about functions, and tries those that fail again where follow-through calls for
/// it. They are in the scheme's order, and include all that they build on.
Observations observe_functions(Context& context, const Submission& submission,
                               const std::vector<const Question*>& questions);

/// Throws BrokenCourse unless the solution, with a stand-in for each question that another builds on, earns
/// what it earns without.
void check_follow_through(Context& context, const Submission& solution, int jobs);

}  // namespace grader
