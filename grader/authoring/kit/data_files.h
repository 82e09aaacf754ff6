#pragma once

#include <vector>

#include "model/assignment.h"
#include "pipeline/options.h"
#include "support/files.h"

// What the visible tests read as they run, which no compiler can tell. So they are run, and watched.

namespace grader {

struct SuitesData {
    std::vector<fs::path> files;
    /// They are all the data in visible/, since the solution could not show that fewer will do.
    bool is_unsifted = false;
};

/// The files of visible/ that the linked suites, or the tests that students write, need in their folder.
SuitesData data_of_suites(const Assignment& assignment, const GradingOptions& options);

}  // namespace grader
