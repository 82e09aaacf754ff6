#pragma once

#include "pipeline/marking.h"

// A test may skip itself because of the machine or the course, or because of what the student wrote. Only
// the solution can tell which.

namespace grader {

/// The names of the question's tests that skip themselves with the solution. A kit has a list of them.
std::vector<std::string> tests_that_always_skip(const Marking& marking, const Question& question);

/// Where a kit has that list, if it is not empty.
fs::path skip_list_file(const Question& question, const Assignment& assignment);

/// Clears `skips_for_this_work` for those tests. Unless a test skipped itself, it does nothing.
void excuse_skips(const Marking& marking, Observations& seen);

}  // namespace grader
