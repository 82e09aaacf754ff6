#pragma once

#include <functional>

#include "sandbox/isolation.h"

namespace grader {

struct GradingOptions {
    bool hidden_tests = true;        ///< Where the course has them.
    bool run_tests = true;           ///< Without, a result has only findings, notes and compile errors.
    bool reuse_observations = true;  ///< Files with a text that was marked before are not marked again.
    bool runs_both_ways = false;     ///< Every test is also run in a plain build, for comparison.
    bool watches = true;      ///< Failed visible tests are run again, to tell the student what they did.
    std::string traced_test;  ///< If it is set, that test is watched even if it passes, and no other is.
    Isolation isolation;
    int jobs = 1;  ///< How many files of one submission are marked at once.
    /// Told before something slow that happens once, such as compiling the suites.
    std::function<void(const std::string&)> on_progress;
};

/// For work whose report nobody is to read.
inline GradingOptions unwatched(GradingOptions options) {
    options.watches = false;
    return options;
}

}  // namespace grader
