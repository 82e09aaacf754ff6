#pragma once

#include "kinds/options.h"
#include "model/assignment.h"
#include "support/files.h"

namespace grader {

/// The data in a suite's visible/ that no visible test needs, by paths within that. A student's code could
/// print it there. It takes runs of the solution to tell.
std::vector<fs::path> data_to_hide(const Assignment& assignment, GradingOptions options);

}  // namespace grader
