#pragma once

#include "run/worker/command.h"

namespace grader {

/// Has the suite that was just loaded list its tests, or run one, and tells the grader each TestEvent.
/// `own_main` is the suite's, or null if it has none. Returns the status to exit with.
int run_suite(const std::vector<std::string>& arguments, MainFunction own_main);

}  // namespace grader
