#pragma once

#include "kinds/program/case_run.h"

namespace grader {

/// Runs the program on each case, and compares what it does with what the case expects. `checker` is the
/// command that judges its output, if one does.
TestOutcomes judge_cases(const Runner& runner, const Question& question, const CaseRunner& program,
                         const Words& checker);

}  // namespace grader
