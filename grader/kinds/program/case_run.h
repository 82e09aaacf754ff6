#pragma once

#include <functional>

#include "kinds/program/cases.h"
#include "run/launcher.h"
#include "run/runner.h"

namespace grader {

/// A program in any language, ready to be run.
using CaseRunner = std::function<WorkerRun(const ProgramCase& asked, Budget budget)>;

/// Runs the `main` of a built library, in a worker. Unless its cases are exact, each gets a folder to work
/// in.
WorkerRun run_case(const Runner& runner, Launcher& launcher, const Question& question,
                   const ProgramCase& asked, Budget budget);

}  // namespace grader
