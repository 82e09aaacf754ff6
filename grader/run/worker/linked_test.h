#pragma once

#include "harness/framework.h"
#include "run/worker/protocol.h"

namespace grader {

/// Lists the tests of the suite that has just been loaded, or runs one, and tells the grader each TestEvent.
/// `run_main` is the test if there is no driver.
void serve_suite(const std::vector<std::string>& arguments, const harness::Driver* driver, int (*run_main)());

}  // namespace grader
