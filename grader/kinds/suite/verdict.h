#pragma once

#include "run/failures.h"

namespace grader {

/// What the framework said of one test, and how the suite's program then ended. The test passes only if the
/// framework reports its end.
TestOutcome verdict_on(const WorkerRun& ran, const PlannedTest& test, const Runner& runner,
                       FailureWriter& writer);

/// Whether the framework started that test, and it then failed or never ended.
bool fails_in(const WorkerRun& ran, const std::string& name);

}  // namespace grader
