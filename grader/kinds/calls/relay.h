#pragma once

#include "run/runner.h"

namespace grader {

/// The tests in a test program, not yet given to criteria.
std::vector<PlannedTest> tests_in_program(const fs::path& test_program, const Assignment& assignment);

/// Runs the test program, and relays the calls of each test to a worker. Each test runs once.
TestOutcomes run_calls(const Runner& runner, const Host& host, const fs::path& test_program);

}  // namespace grader
