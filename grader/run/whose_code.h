#pragma once

#include "run/runner.h"

// Tells what the course's code did in a test program from what the student's did, by the stack.

namespace grader {

/// What the course's code printed in a run of `task_run_lines`. Whatever was printed while any of the
/// student's functions was running is left out.
std::string printed_by_course(const WorkerRun& ran, const Runner& runner);

/// Whether the course's code called `exit`, while none of the student's functions was running.
bool was_ended_by_course(const WorkerRun& ran, const Runner& runner);

}  // namespace grader
