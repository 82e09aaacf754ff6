#pragma once

#include <functional>
#include <string>
#include <vector>

namespace grader {

/// Before the student's code is loaded, so that the worker has the last word however the program exits.
void watch_program();

/// Once the code is loaded, runs a `main` by way of `start`, and returns what that does.
int run_program(const std::vector<std::string>& arguments, const std::function<int()>& start);

/// Tells the grader of any leaks, if the program's main is running on this thread and will never return.
void tell_early_exit();

}  // namespace grader
