#include "run/suite/linked.h"

#include <algorithm>

#include "harness/codec.h"
#include "harness/relay.h"
#include "run/failures.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

using Event = TestEvent::Kind;

/// Suites about concurrency start many at once.
constexpr long most_threads_a_test = 2048;

/// As far as they can be read.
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

bool is_code(const fs::path& file) {
    return is_source_file(file) ||
           contains(std::array{".h", ".hpp", ".hh", ".hxx"}, file.extension().string());
}

/// A test finds the given files and those beside its suite, all but the code, as it did in its old folder.
void lay_out_data(const Assignment& assignment, bool hidden, const fs::path& folder) {
    for (const std::string& name : assignment.given) {
        if (!is_code(name)) write_file(folder / name, read_input(assignment.starter_folder() / name));
    }
    for (const char* name : {"visible", "hidden"}) {
        const fs::path beside = assignment.tests_folder() / name;
        for (const fs::path& file : files_below(beside)) {
            if (!is_code(file)) write_file(folder / file.lexically_relative(beside), read_input(file));
        }
        if (!hidden) break;
    }
}

WorkerRun run_in_folder(const Runner& runner, Zygote& zygote, std::string_view task, const PlannedTest& test,
                        Budget budget) {
    const ScratchFolder folder(runner.built.folder->path());
    lay_out_data(runner.assignment, test.hidden, folder.path());
    budget.threads = most_threads_a_test;
    return runner.run_worker(zygote, task, "", budget, test.name, folder.path());
}

/// Why a test that the solution's build has is not in this one: its own code, or else its fixture's, was left
/// out.
const Lack* lack_of_test(const Runner& runner, const PlannedTest& test, bool is_absent) {
    const Built& built = runner.built;
    if (built.libraries.empty()) return &built.left_out.front();
    const std::string file =
        std::string(suite_folder) + test.file.lexically_relative(runner.assignment.tests_folder()).string();
    if (const Lack* own = left_out_at(built, {file, test.line})) return own;
    const auto nearby = std::ranges::find_if(
        built.left_out, [](const Lack& lack) { return lack.file.starts_with(suite_folder); });
    return is_absent && nearby != built.left_out.end() ? &*nearby : nullptr;
}

TestOutcome run_test(const Runner& runner, Zygote& zygote, const PlannedTest& test, FailureWriter& writer) {
    WorkerRun ran = run_in_folder(runner, zygote, task_run_test, test, runner.budget_of(test));
    const std::vector<TestEvent> events = events_in(ran.frames);
    Remains& remains = ran.remains;
    TestOutcome outcome{
        .result = {test.name, test.hidden},
        .effort = {std::max(remains.exit.cpu_seconds, ran.asleep_seconds), remains.exit.peak_memory_mb}};
    for (const TestEvent& event : events)
        outcome.entered[event.kind == Event::loaded ? "" : test.question].insert(event.trace.entered.begin(),
                                                                                 event.trace.entered.end());
    remains.is_loaded = !events.empty();
    Failure failure{.call = test.name, .output = ran.output + remains.output};
    const auto complaint = std::ranges::find_if(events, [](const TestEvent& event) {
        return event.kind == Event::failed || event.kind == Event::threw;
    });
    const bool ended_well =
        remains.exit.succeeded() && remains.overrun == Overrun::none && remains.sanitizer_report.empty();
    const Event last = events.empty() ? Event::loaded : events.back().kind;

    if (ended_well && last == Event::passed) {
        writer.write_leak(events.back().leak, outcome);
    } else if (ended_well && last == Event::skipped) {
        outcome.result.status = Status::skipped;
    } else if (ended_well && last == Event::ended_badly) {
        const bool threw = complaint != events.end() && complaint->kind == Event::threw;
        failure.got = threw ? "threw an exception" : "failed";
        if (complaint != events.end())
            std::tie(failure.detail, failure.where) =
                std::pair(trimmed(complaint->text), place_on_workbench(complaint->file, complaint->line));
        outcome.result.status = threw ? Status::crashed : Status::wrong_answer;
        outcome.result.failure = writer.made_safe(std::move(failure));
        if (!threw) outcome.symptom = {"failed-assertion"};
        if (threw) writer.write_throw(complaint->trace.thrown_from, outcome);
    } else if (const Lack* lack =
                   ended_well && remains.is_loaded ? lack_of_test(runner, test, true) : nullptr) {
        outcome.fail_for(*lack);
    } else {
        Death death = explain(remains, runner.built.libraries.back());
        if (!remains.is_loaded && death.status != Status::compile_error && death.doubt.empty())
            death.what = "never started: the initialiser of a global variable " + death.what;
        writer.write_death(death, std::move(failure), outcome);
    }
    return outcome;
}

}  // namespace

std::vector<PlannedTest> list_linked_tests(const Runner& runner, const Host& host) {
    std::vector<PlannedTest> tests;
    runner.with_zygote(host, [&](Zygote& zygote) {
        const WorkerRun ran = run_in_folder(runner, zygote, task_list_tests, {.hidden = true}, ample_budget);
        if (!ran.remains.exit.succeeded()) {
            const Death death = explain(ran.remains, runner.built.libraries.back());
            throw BrokenCourse(
                runner.assignment.tests_folder().string() + ": the tests cannot be listed with the solution",
                fmt::format("It {}. {}\n{}", death.what, death.detail, clipped(ran.remains.output, 1000)));
        }
        for (const TestEvent& event : events_in(ran.frames)) {
            const std::optional<Location> place = place_on_workbench(event.file, event.line);
            if (!place || !place->file.starts_with(suite_folder) ||
                std::ranges::count(tests, event.text, &PlannedTest::name) > 0)
                continue;
            tests.push_back(
                {.name = event.text,
                 .file = runner.assignment.tests_folder() / place->file.substr(suite_folder.size()),
                 .line = place->line});
        }
        return TestOutcomes();
    });
    return tests;
}

TestOutcomes run_linked(const Runner& runner, const Host& host) {
    return runner.with_zygote(host, [&](Zygote& zygote) {
        FailureWriter writer(runner);
        TestOutcomes outcomes;
        std::set<std::string> timed_out;
        for (const PlannedTest& test : runner.runnable()) {
            TestOutcome& outcome = outcomes[test.name] = {{test.name, test.hidden, Status::skipped}};
            if (const Lack* lack = lack_of_test(runner, test, false)) {
                outcome.fail_for(*lack);
            } else if (!timed_out.contains(test.criterion)) {
                outcome = run_test(runner, zygote, test, writer);
            }
            if (outcome.result.status == Status::timed_out && runner.settles_criterion(test))
                timed_out.insert(test.criterion);
        }
        return outcomes;
    });
}

}  // namespace grader
