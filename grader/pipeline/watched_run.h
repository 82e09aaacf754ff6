#pragma once

#include "kinds/kind.h"
#include "model/watch.h"

namespace grader {

struct WatchedRun {
    Watched watched;
    bool is_the_same = false;  ///< It ended as the run that was marked did.
};

/// Watches a test in the twin of the build in which it had that `outcome`. It is run again if it is long, to
/// see its end, and if it seems to read an unset value, to be sure of that.
WatchedRun watch_run(const Build& twin, const Runner& usual, const PlannedTest& test,
                     const TestOutcome& outcome);

}  // namespace grader
