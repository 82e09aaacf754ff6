#pragma once

#include "run/runner.h"

namespace grader {

/// The tests that a build registers with its framework, not yet given to criteria. Throws BrokenCourse if it
/// dies.
std::vector<PlannedTest> list_linked_tests(const Runner& runner, const Host& host);

/// Runs each test in a fresh worker, in a folder of its own.
TestOutcomes run_linked(const Runner& runner, const Host& host);

}  // namespace grader
