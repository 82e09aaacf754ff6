#pragma once

#include "course/cases.h"
#include "run/runner.h"

// Running a program with `sources` on its cases, each in a folder of its own.

namespace grader {

struct CaseRun {
    WorkerRun worker;
    FolderContents left;  ///< What its folder held at the end.

    /// It crashed or was stopped, so it has no exit code of its own.
    bool has_died() const;
};

CaseRun run_case(const Runner& runner, Zygote& zygote, const Question& question, const ProgramCase& asked,
                 Budget budget);

TestOutcomes run_program_cases(const Runner& runner, const Host& host);

}  // namespace grader
