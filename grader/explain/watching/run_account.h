#pragma once

#include "explain/watching/watched_test.h"

namespace grader {

struct RunAccount {
    std::optional<Explanation> cause;  ///< A mistake that the run shows beyond doubt.
    std::vector<Explanation> seen;
    std::string dialogue;
};

RunAccount account_of_run(const WatchedTest& test);

inline bool is_from_a_run(const Explanation& explanation) { return explanation.id.starts_with("run-"); }

}  // namespace grader
