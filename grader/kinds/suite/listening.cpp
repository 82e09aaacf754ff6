#include "kinds/suite/listening.h"

#include "kinds/suite/linked.h"

namespace grader {
namespace {

WorkerJob job_for_program(std::string_view task, const PlannedTest& test, Budget budget) {
    return {.task = task, .budget = budget, .test = test.name, .command = {"program"}};
}

}  // namespace

void ListenedRun::add_doubt(TestOutcome& outcome) const {
    if (was_slowed && outcome.result.status == Status::timed_out)
        outcome.doubt =
            "the code printed so much that telling its lines from the test program's used up the time";
}

ListenedRun run_and_listen(const Runner& runner, Launcher& launcher, const PlannedTest& test) {
    constexpr std::size_t many_prints = 1000;
    const auto run_as = [&](std::string_view task) {
        return run_in_folder(runner, launcher, test, job_for_program(task, test, runner.budget_of(test)));
    };
    ListenedRun listened{run_as(task_run_lines)};
    if (listened.ran.remains.overrun == Overrun::cpu && listened.ran.events.size() >= many_prints)
        listened.was_slowed = run_as(task_run_test).remains.overrun == Overrun::none;
    return listened;
}

WorkerRun listen_with_ample_limits(const Runner& runner, const Host& host, const PlannedTest& program) {
    const Budget budget{.cpu_seconds = 60,
                        .memory_mb = 4096,
                        .has_keeper = runner.assignment.question(program.question)->starts_processes};
    WorkerRun ran;
    runner.with_workers(host, [&](Launcher& launcher) {
        ran = run_in_folder(runner, launcher, program, job_for_program(task_run_lines, program, budget));
        return TestOutcomes();
    });
    return ran;
}

}  // namespace grader
