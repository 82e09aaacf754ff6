#pragma once

#include "kinds/program/case_run.h"
#include "kinds/program/scheme.h"

namespace grader {

/// How a run differs from a case that is exact, with its input drawn or quoted.
Failure exact_difference(const ProgramSettings& settings, const ProgramCase& asked, const WorkerRun& ran);

}  // namespace grader
