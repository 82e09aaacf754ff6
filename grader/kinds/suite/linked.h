#pragma once

#include "kinds/suite/framework.h"
#include "run/failures.h"
#include "run/launcher.h"
#include "run/runner.h"

namespace grader {

/// The tests that a build registers with its framework, not yet given to criteria. Throws BrokenCourse if it
/// dies.
std::vector<PlannedTest> list_linked_tests(const Runner& runner, const Host& host);

/// Runs each test in a fresh worker, in a folder of its own.
TestOutcomes run_linked(const Runner& runner, const Host& host, Framework framework);

/// Runs a job in a new folder, with the data and the programs that this test finds there.
WorkerRun run_in_folder(const Runner& runner, Launcher& launcher, const PlannedTest& test, WorkerJob job);

/// Has the framework tell of each test in the build, as an event. It finds no hidden data.
WorkerRun list_registered_tests(const Runner& runner, Launcher& launcher, Budget budget);

TestOutcome run_linked_test(const Runner& runner, Launcher& launcher, const PlannedTest& test,
                            const Words& command, FailureWriter& writer);

using RunLinkedTest = std::function<TestOutcome(Launcher&, const PlannedTest&, FailureWriter&)>;

/// The same with another way of running a test. One that the build lacks fails without it.
TestOutcomes run_each_linked(const Runner& runner, const Host& host, const RunLinkedTest& run_test);

}  // namespace grader
