#pragma once

#include "kinds/suite/framework.h"
#include "run/launcher.h"
#include "run/runner.h"

namespace grader {

/// Runs the tests that passed once more, all in one process. If any then fails, the first gets a doubt. No
/// status changes.
void run_together(const Runner& runner, const Host& host, Framework framework, TestOutcomes& outcomes);

}  // namespace grader
