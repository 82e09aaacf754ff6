#pragma once

#include <optional>

#include "model/compilation.h"
#include "model/result.h"
#include "model/watch.h"

namespace grader {

/// A test, as it went when it was marked, and as it was then watched.
struct WatchedTest {
    const Watched& watched;
    const Texts& sources;
    Status status = Status::passed;
    const Failure& failure;
    bool is_the_same = false;       ///< It failed again in the same way, so its end can be spoken of.
    bool has_wrong_output = false;  ///< It is a program's output that is wrong.
    bool judges_a_result = false;   ///< It is the result of the last call that is wrong.
    std::string check;              ///< The line of a linked suite's check that failed.
};

struct RunAccount {
    std::optional<Explanation> cause;  ///< A mistake that the run shows beyond doubt.
    std::vector<Explanation> seen;
    std::string dialogue;
};

RunAccount account_of_run(const WatchedTest& test);

inline bool is_from_a_run(const Explanation& explanation) { return explanation.id.starts_with("run-"); }

}  // namespace grader
