#include "run/suite/linked.h"

#include <algorithm>

#include "course/files.h"
#include "course/starter.h"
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

/// A test finds the given files and those beside its suite, all but the code, as it did in its old folder.
void lay_out_data(const Assignment& assignment, bool hidden, const fs::path& folder) {
    for (const auto& [name, bytes] : given_data(assignment)) write_file(folder / name, bytes);
    for (const char* name : {"visible", "hidden"}) {
        const fs::path beside = assignment.tests_folder() / name;
        for (const fs::path& file : course_files_below(beside)) {
            if (!is_code_file(file)) write_file(folder / file.lexically_relative(beside), read_input(file));
        }
        if (!hidden) break;
    }
}

WorkerRun run_in_folder(const Runner& runner, Zygote& zygote, std::string_view task, const PlannedTest& test,
                        Budget budget) {
    const ScratchFolder folder(runner.built.folder->path());
    lay_out_data(runner.assignment, test.hidden, folder.path());
    if (runner.on_test_folder) runner.on_test_folder(folder.path());
    budget.threads = most_threads_a_test;
    return runner.run_worker(zygote,
                             {.task = task, .budget = budget, .test = test.name, .folder = folder.path()});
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

}  // namespace

TestOutcome run_linked_test(const Runner& runner, Zygote& zygote, const PlannedTest& test,
                            FailureWriter& writer) {
    const WorkerRun ran = run_in_folder(runner, zygote, task_run_test, test, runner.budget_of(test));
    const std::vector<TestEvent>& events = ran.events;
    const Remains& remains = ran.remains;
    TestOutcome outcome = ran.outcome_of(test);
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
        outcome.skipped_itself = true;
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

WorkerRun list_registered_tests(const Runner& runner, Zygote& zygote, bool hidden, Budget budget) {
    return run_in_folder(runner, zygote, task_list_tests, {.hidden = hidden}, budget);
}

std::vector<PlannedTest> list_linked_tests(const Runner& runner, const Host& host) {
    std::vector<PlannedTest> tests;
    runner.with_zygote(host, [&](Zygote& zygote) {
        const WorkerRun ran = list_registered_tests(runner, zygote, true, ample_budget);
        if (!ran.remains.exit.succeeded()) {
            const Death death = explain(ran.remains, runner.built.libraries.back());
            throw BrokenCourse(
                runner.assignment.tests_folder().string() + ": the tests cannot be listed with the solution",
                fmt::format("It {}. {}\n{}", death.what, death.detail, clipped(ran.remains.output, 1000)));
        }
        for (const TestEvent& event : ran.events) {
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
        return runner.run_each([&](const PlannedTest& test) {
            const Lack* lack = lack_of_test(runner, test, false);
            if (lack == nullptr) return run_linked_test(runner, zygote, test, writer);
            TestOutcome outcome{{test.name, test.hidden}};
            outcome.fail_for(*lack);
            return outcome;
        });
    });
}

}  // namespace grader
