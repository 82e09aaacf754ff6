#include "kinds/suite/together.h"

#include <fmt/format.h>

#include "kinds/suite/command_line.h"
#include "kinds/suite/linked.h"
#include "kinds/suite/verdict.h"
#include "support/text.h"

namespace grader {

void run_together(const Runner& runner, const Host& host, Framework framework, TestOutcomes& outcomes) {
    if (!runner.only.empty()) return;
    Words names;
    double seconds = 0;
    for (const PlannedTest& test : runner.tests) {
        const auto alone = outcomes.find(test.name);
        if (alone == outcomes.end() || alone->second.result.status != Status::passed) continue;
        names.push_back(test.name);
        seconds += alone->second.effort.test_seconds;
    }
    if (names.size() < 2) return;
    const PlannedTest& first = runner.test_named(names.front());
    WorkerJob job{.task = task_run_test,
                  .budget = runner.budget_of(first),
                  .command = command_for_tests(framework, names)};
    job.budget.cpu_seconds += 2 * seconds;
    runner.with_workers(host, [&](Launcher& launcher) {
        const WorkerRun ran = run_in_folder(runner, launcher, first, job);
        // These limits are meant for one test, so to pass them shows no fault.
        const Overrun overrun = ran.remains.overrun;
        if (ran.has_lost_events || overrun == Overrun::memory || overrun == Overrun::disk) {
            outcomes.at(names.front()).doubt =
                "the tests that pass alone went over a limit when they shared a process; decide whether "
                "they would pass so in the course's own build";
            return TestOutcomes();
        }
        Words failed = names;
        std::erase_if(failed, [&](const std::string& name) { return !fails_in(ran, name); });
        if (failed.empty()) return TestOutcomes();
        outcomes.at(failed.front()).doubt = fmt::format(
            "a test that passes alone fails after others in the same process, as it may if a static or "
            "global variable is not reset; decide whether that costs the marks of {}",
            printable_line(a_few_of(failed, 8)));
        return TestOutcomes();
    });
}

}  // namespace grader
