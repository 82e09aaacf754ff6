#pragma once

#include "kinds/suite/scheme.h"
#include "run/runner.h"

// With `framework = "lines"`, each check that a test program prints is a test.

namespace grader {

/// The name of the test for a check in that run of a program.
std::string name_of_check(const std::string& run, const std::string& check);

/// The runner's tests are all checks of one program.
TestOutcomes run_lines(const Runner& runner, const Host& host, const SuiteSettings& suite);

}  // namespace grader
