#pragma once

#include <set>

#include "pipeline/marking.h"

// What the visible tests read as they run, which no compiler can tell. So they are run, and watched.

namespace grader {

/// What marking puts in a test's folder from visible/, by paths within that.
std::vector<fs::path> visible_data(const Assignment& assignment);

struct NeededData {
    std::set<fs::path> names;  ///< With these alone, each test ends as it does with all the data.
    bool is_complete = false;  ///< The solution passes, so no test stopped before it came to a file.
};

/// Runs the questions' tests with the solution, to find which of `names` they open, or need for a name or a
/// size. `marking` must have only visible tests.
NeededData data_needed_among(const std::vector<fs::path>& names, const Marking& marking,
                             const Questions& questions);

}  // namespace grader
