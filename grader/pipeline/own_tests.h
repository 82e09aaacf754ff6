#pragma once

#include "course/bugs.h"
#include "pipeline/context.h"

// A question for which the student writes the tests, and earns marks for the planted bugs that they catch.

namespace grader {

/// A test for each bug. A kit, which has none, has one that passes if the student's tests compile.
std::vector<PlannedTest> bugs_as_tests(const Assignment& assignment, const Question& question);

Observations observe_own_tests(Context& context, const Submission& submission, const Target& target);

/// Whether the solution's own tests catch each of these bugs; or nothing for one that does not build.
std::vector<std::optional<bool>> caught_by_staff(const Assignment& assignment, const Question& question,
                                                 const std::vector<PlantedBug>& bugs,
                                                 const GradingOptions& options);

}  // namespace grader
