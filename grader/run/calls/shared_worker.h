#pragma once

#include "run/runner.h"

namespace grader {

/// Starting a worker costs more than most tests do. So where the code keeps no state, this runs the tests in
/// one worker for as long as they pass, and pass quickly. It returns only those: any other outcome, and the
/// rest of the tests, must come from a fresh worker each.
TestOutcomes passes_in_shared_worker(const Runner& runner, Zygote& zygote, const fs::path& test_program);

}  // namespace grader
