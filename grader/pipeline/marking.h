#pragma once

#include <functional>

#include "kinds/kind.h"

namespace grader {

/// What work is marked against.
struct Marking {
    Context& context;
    const std::vector<PlannedTest>& plan;  ///< Empty if no test is to be run.
    bool excuses_skips = true;  ///< Off only to find out which tests skip themselves with the solution.
    /// Shown the working folder of each test of a linked suite, with its data in place, before the test runs.
    std::function<void(const fs::path&)> on_test_folder;
};

/// It has those of the plan's tests of these questions that are in the build.
Runner runner_for(const Marking& marking, const Build& build, const Questions& questions);

}  // namespace grader
