#pragma once

#include <string>
#include <vector>

namespace grader {

using MainFunction = int (*)(int, char**, char**);

/// Before the student's code is loaded, so that the worker has the last word however the program exits.
void watch_program();

/// Does task_run_program, once the code is loaded. Returns what `entry` does.
int run_program(const std::vector<std::string>& arguments, MainFunction entry);

/// Tells the grader of any leaks, if the program's main is running on this thread and will never return.
void tell_early_exit();

/// Tells the grader that the sandbox has refused this, if a program is being watched. It keeps errno.
void tell_refusal(const std::string& what);

}  // namespace grader
