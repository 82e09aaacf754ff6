#pragma once

#include "kinds/program/case_run.h"
#include "kinds/program/checker_run.h"

namespace grader {

/// Runs the program on each case, and compares what it does with what the case expects.
TestOutcomes judge_cases(const Runner& runner, const Question& question, const CaseRunner& program,
                         const Checker& checker);

}  // namespace grader
