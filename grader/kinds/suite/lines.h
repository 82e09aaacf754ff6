#pragma once

#include "kinds/suite/check_lines.h"
#include "run/runner.h"

// With `framework = "lines"`, a test program runs once, and each check that it prints is a test.

namespace grader {

/// The name of the test for a check of that program.
std::string name_of_check(const fs::path& program, const std::string& check);

/// The runner's tests are all checks of one program.
TestOutcomes run_lines(const Runner& runner, const Host& host, const LinePatterns& patterns);

}  // namespace grader
