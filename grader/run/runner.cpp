#include "run/runner.h"

#include <fmt/format.h>

#include <algorithm>

#include "harness/codec.h"
#include "harness/wire.h"
#include "run/worker/protocol.h"
#include "support/errors.h"
#include "support/room.h"
#include "support/text.h"

namespace grader {
namespace {

/// Recording where each block was allocated takes time, so it is done only to explain a leak.
/// Freeing with the wrong one of free, delete and delete[] costs no mark, unless it spoils an answer.
/// A framework's own signal handlers, such as those of Catch2 3, would hide what a crash was.
Words sanitizer_settings(bool checks_leaks) {
    return {
        fmt::format(
            "ASAN_OPTIONS=detect_leaks=0:symbolize=0:malloc_context_size={}:handle_abort=1:handle_sigill=1:"
            "handle_sigtrap=1:allow_user_segv_handler=0:"
            "alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:detect_odr_violation=0:quarantine_size_mb=2:"
            "max_uar_stack_size_log=16:"
            "thread_local_quarantine_size_kb=64:print_legend=0:color=never:stack_trace_format='frame %o %m'",
            checks_leaks ? 30 : 0),
        "UBSAN_OPTIONS=print_stacktrace=1:symbolize=0"};
}

std::vector<TestEvent> events_in(std::string frames) {
    std::vector<TestEvent> events;
    try {
        while (const auto frame = harness::take_frame(frames, harness::largest_frame)) {
            harness::Reader in(*frame);
            events.push_back(harness::decode<TestEvent>(in));
        }
    } catch (const harness::Garbled&) {
        return events;
    }
    return events;
}

const Criterion& criterion_of(const PlannedTest& test, const Assignment& assignment) {
    return *std::ranges::find(assignment.question(test.question)->criteria, test.criterion, &Criterion::id);
}

}  // namespace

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
    return {criterion_of(test, assignment).test_cpu_seconds.value_or(assignment.limits.test_cpu_seconds),
            assignment.limits.worker_memory_mb};
}

Process Runner::start_worker(Zygote& zygote, std::string_view task, const std::vector<int>& descriptors,
                             const std::string& test, const fs::path& folder) const {
    const Policy policy = folder.empty() ? Policy{isolation, Role::worker, built.libraries}
                                         : Policy{isolation, Role::test, built.libraries, {folder}};
    const Words arguments = {std::string(task), test, std::string(checks_leaks ? look_for_leaks : "")};
    return zygote.start_child(policy, arguments + Words(built.libraries.begin(), built.libraries.end()),
                              descriptors);
}

WorkerRun Runner::run_worker(Zygote& zygote, const WorkerJob& job) const {
    Capture output(job.kept_output);
    Capture errors;
    Capture frames(1 << 23);
    Capture report;
    const std::vector<Capture*> captures = {&output, &errors, &frames, &report};
    const std::uintmax_t most_bytes = bytes_below(job.folder) + largest_test_output;
    Process worker = start_worker(zygote, job.task,
                                  {input_of(job.input).get(), output.theirs().get(), errors.theirs().get(),
                                   frames.theirs().get(), report.theirs().get()},
                                  job.test, job.folder);
    for (Capture* capture : captures) capture->theirs().close();
    Supervisor supervisor(worker.id(), job.budget, captures);
    if (!job.folder.empty()) supervisor.limit_folder(job.folder, most_bytes);
    supervisor.wait_for_end();
    Remains remains{worker.stop(), supervisor.overrun(), job.budget, report.take(), errors.take()};
    if (remains.exit.peak_memory_mb > job.budget.memory_mb) remains.overrun = Overrun::memory;
    // While its files are still there, a disk that refused one of its writes is still full.
    if (!job.folder.empty()) require_room(job.folder.parent_path(), a_little_room);
    std::vector<TestEvent> events = events_in(frames.take());
    remains.is_loaded = std::ranges::count(events, TestEvent::Kind::loaded, &TestEvent::kind) > 0;
    return {output.take(), std::move(events), remains, supervisor.asleep_seconds()};
}

TestOutcome WorkerRun::outcome_of(const PlannedTest& test) const {
    TestOutcome outcome{
        .result = {test.name, test.hidden},
        .effort = {std::max(remains.exit.cpu_seconds, asleep_seconds), remains.exit.peak_memory_mb}};
    for (const TestEvent& event : events)
        outcome.entered[event.kind == TestEvent::Kind::loaded ? "" : test.question].insert(
            event.trace.entered.begin(), event.trace.entered.end());
    return outcome;
}

TestOutcomes Runner::run_each(const std::function<TestOutcome(const PlannedTest&)>& run_test) const {
    TestOutcomes outcomes;
    TimeOuts time_outs;
    for (const PlannedTest& test : runnable()) {
        TestOutcome& outcome = outcomes[test.name];
        if (time_outs.have_settled(test)) {
            outcome.result = {test.name, test.hidden, Status::skipped};
        } else {
            outcome = run_test(test);
        }
        if (outcome.result.status == Status::timed_out) time_outs.add(test);
    }
    const auto has_failed = [](const auto& outcome) {
        return outcome.second.result.status != Status::passed;
    };
    // A test may have deleted the file that it could not finish.
    if (std::ranges::any_of(outcomes, has_failed)) require_room(built.folder->path(), largest_test_output);
    return outcomes;
}

TestOutcomes Runner::with_zygote(const Host& host,
                                 const std::function<TestOutcomes(Zygote&)>& run_tests) const {
    const Launch launch{.command = Words{host.worker} + host.preloaded,
                        .environment = sanitizer_settings(checks_leaks),
                        .fixed_addresses = true};
    for (int tries = 0; tries < tries_when_starved; ++tries) {
        try {
            return run_tests(
                *(zygotes != nullptr ? zygotes->lease(launch) : std::make_shared<Zygote>(launch)));
        } catch (const Starved&) {
            continue;
        }
    }
    throw Fault("the machine is too busy to run the tests");
}

}  // namespace grader
