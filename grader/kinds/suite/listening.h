#pragma once

#include "run/runner.h"

// Runs a home-made test program so that its own prints can be told from the student's.

namespace grader {

struct ListenedRun {
    WorkerRun ran;
    bool was_slowed = false;  ///< It ran out of time, and does not when nobody listens.

    /// Asks for review of a time-out that the listening caused.
    void add_doubt(TestOutcome& outcome) const;
};

ListenedRun run_and_listen(const Runner& runner, Launcher& launcher, const PlannedTest& test);

/// For the solution's run, which has yet to be measured.
WorkerRun listen_with_ample_limits(const Runner& runner, const Host& host, const PlannedTest& program);

inline constexpr const char* doubt_of_lost_lines =
    "the code printed so much that the test program's own lines were lost";

}  // namespace grader
