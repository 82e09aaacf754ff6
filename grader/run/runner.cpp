#include "run/runner.h"

#include <algorithm>

#include "run/launcher.h"
#include "support/errors.h"
#include "support/room.h"
#include "support/text.h"

namespace grader {
namespace {

/// What a watched test may take besides its own limits.
constexpr double seconds_for_watching = 2;
constexpr int memory_for_watching_mb = 64;

const Criterion& criterion_of(const PlannedTest& test, const Assignment& assignment) {
    return *std::ranges::find(assignment.question(test.question)->criteria, test.criterion, &Criterion::id);
}

}  // namespace

Runner Runner::for_one_test(const std::string& name, const Built& other) const {
    return {.assignment = assignment,
            .tools = tools,
            .isolation = isolation,
            .built = other,
            .tests = tests,
            .on_test_folder = on_test_folder,
            .zygotes = zygotes,
            .only = name,
            .fills_with_zeros = fills_with_zeros};
}

std::vector<PlannedTest> Runner::runnable() const {
    std::vector<PlannedTest> chosen = tests;
    std::erase_if(chosen, [&](const PlannedTest& test) {
        return std::ranges::find(built.facts.questions, test.question, &QuestionFacts::id)
            ->refusal.has_value();
    });
    return chosen;
}

void TestOutcome::fail_for(const Lack& lack) {
    result.status = Status::compile_error;
    result.failure.reset();
    compile_error = lack.error;
    // Which of many faults a hidden test runs into can spell out its input.
    compile_error->hidden = result.hidden;
}

const PlannedTest& Runner::test_named(const std::string& name) const {
    return tests.at(std::ranges::find(tests, name, &PlannedTest::name) - tests.begin());
}

Budget Runner::budget_of(const PlannedTest& test) const {
    const Limits& limits = assignment.limits;
    const double seconds = criterion_of(test, assignment).test_cpu_seconds.value_or(limits.test_cpu_seconds);
    return {.cpu_seconds = watch != nullptr ? seconds + seconds_for_watching : seconds,
            .memory_mb = limits.worker_memory_mb + (watch != nullptr ? memory_for_watching_mb : 0),
            .has_keeper = assignment.question(test.question)->starts_processes};
}

bool WorkerRun::has_died() const {
    return remains.overrun != Overrun::none || remains.exit.signal != 0 ||
           !remains.sanitizer_report.empty() ||
           (remains.exit.code == 127 && remains.output.find("undefined symbol: ") != std::string::npos);
}

TestOutcome WorkerRun::outcome_of(const PlannedTest& test) const {
    // A wait that had to be cut short says nothing of the time that a test needs.
    const double waited = remains.overrun == Overrun::none ? asleep_seconds : 0;
    TestOutcome outcome{.result = {test.name, test.hidden},
                        .effort = {std::max(remains.exit.cpu_seconds, waited), remains.exit.peak_memory_mb},
                        .dispute = {.refusals = refusals}};
    outcome.has_forked = remains.budget.has_keeper &&
                         std::ranges::count(events, TestEvent::Kind::forked, &TestEvent::kind) > 0;
    outcome.has_failed_read = std::ranges::count(events, TestEvent::Kind::read_failed, &TestEvent::kind) > 0;
    for (const TestEvent& event : events)
        outcome.entered[event.kind == TestEvent::Kind::loaded ? "" : test.question].insert(
            event.trace.entered.begin(), event.trace.entered.end());
    return outcome;
}

TestOutcomes Runner::run_each(const std::function<TestOutcome(const PlannedTest&)>& run_test) const {
    TestOutcomes outcomes;
    TimeOuts time_outs;
    for (const PlannedTest& test : runnable()) {
        if (!only.empty() && test.name != only) continue;
        TestOutcome& outcome = outcomes[test.name];
        if (time_outs.have_settled(test)) {
            outcome.result = {test.name, test.hidden, Status::skipped};
        } else {
            outcome = run_test(test);
            if (reconsider) reconsider(test, outcome);
        }
        time_outs.add(test, outcome);
    }
    const auto has_failed = [](const auto& outcome) {
        return outcome.second.result.status != Status::passed;
    };
    // A test may have deleted the file that it could not finish.
    if (built.folder && std::ranges::any_of(outcomes, has_failed))
        require_room(built.folder->path(), largest_test_output);
    return outcomes;
}

TestOutcomes Runner::with_workers(const Host& host,
                                  const std::function<TestOutcomes(Launcher&)>& run_tests) const {
    for (int tries = 0; tries < tries_when_starved; ++tries) {
        try {
            Launcher launcher(*this, host);
            return run_tests(launcher);
        } catch (const Starved&) {
            continue;
        }
    }
    throw Fault("the machine is too busy to run the tests");
}

}  // namespace grader
