#pragma once

#include "run/runner.h"

namespace grader {

/// What the course's code printed in a run of `task_run_lines`. Whatever was printed while any of the
/// student's functions was running is left out.
std::string printed_by_course(const WorkerRun& ran, const Runner& runner);

}  // namespace grader
