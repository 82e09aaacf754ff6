#pragma once

#include "kinds/context.h"

namespace grader {

/// Asks each kind for its tests, which may take a build of the suites and of the solution. No test has a
/// criterion yet.
std::vector<PlannedTest> list_tests(Context& context);

/// Those of them that carry marks in the assignment, each with its criterion.
std::vector<PlannedTest> plan_of(const std::vector<PlannedTest>& found, const Assignment& assignment);

}  // namespace grader
