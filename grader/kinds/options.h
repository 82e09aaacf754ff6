#pragma once

#include <functional>

#include "sandbox/isolation.h"

namespace grader {

struct GradingOptions {
    bool hidden_tests = true;        ///< Where the course has them.
    bool run_tests = true;           ///< Without, a result has only findings, notes and compile errors.
    bool reuse_observations = true;  ///< Files with a text that was marked before are not marked again.
    bool runs_both_ways = false;     ///< Every test is also run in a plain build, for comparison.
    Isolation isolation;
    int jobs = 1;  ///< How many files of one submission are marked at once.
    /// Told before something slow that happens once, such as compiling the suites.
    std::function<void(const std::string&)> on_progress;
};

}  // namespace grader
