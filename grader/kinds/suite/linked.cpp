#include "kinds/suite/linked.h"

#include <fmt/format.h>

#include <algorithm>

#include "course/files.h"
#include "course/starter.h"
#include "model/owner.h"
#include "run/failures.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

using Event = TestEvent::Kind;

/// Suites about concurrency start many at once.
constexpr long most_threads_a_test = 2048;

/// A test finds the given files and those beside its suite, all but the code, as it did in its old folder.
void lay_out_data(const Assignment& assignment, const PlannedTest& test, const fs::path& folder) {
    const auto copy_from = [&](const fs::path& beside) {
        for (const fs::path& file : course_files_below(beside)) {
            if (!is_code_file(file)) write_file(folder / file.lexically_relative(beside), read_input(file));
        }
    };
    for (const auto& [name, bytes] : given_data(assignment)) write_file(folder / name, bytes);
    copy_from(assignment.tests_folder() / "visible");
    if (test.hidden) copy_from(assignment.tests_folder() / "hidden");
}

WorkerRun run_in_folder(const Runner& runner, Zygote& zygote, std::string_view task, const PlannedTest& test,
                        Budget budget) {
    const ScratchFolder folder(runner.built.folder->path());
    lay_out_data(runner.assignment, test, folder.path());
    if (runner.on_test_folder) runner.on_test_folder(folder.path());
    budget.threads = most_threads_a_test;
    return runner.run_worker(zygote,
                             {.task = task, .budget = budget, .test = test.name, .folder = folder.path()});
}

/// Why the build cannot have the test: its code was left out, or nothing was built.
const Lack* lack_of_test(const Runner& runner, const PlannedTest& test) {
    const Built& built = runner.built;
    if (built.libraries.empty()) return &built.left_out.front();
    const TestFile file(test.file.lexically_relative(runner.assignment.tests_folder()));
    return left_out_at(built, {file.key(), test.line});
}

/// Why a test turned out not to be there all the same: its fixture was left out.
const Lack* lack_in_suite(const Built& built) {
    const auto found = std::ranges::find_if(built.left_out, is_test_file, &Lack::file);
    return found == built.left_out.end() ? nullptr : &*found;
}

void write_complaint(const std::vector<TestEvent>& events, Failure failure, FailureWriter& writer,
                     TestOutcome& outcome) {
    const auto complaint = std::ranges::find_if(events, [](const TestEvent& event) {
        return event.kind == Event::failed || event.kind == Event::threw;
    });
    const bool threw = complaint != events.end() && complaint->kind == Event::threw;
    failure.got = threw ? "threw an exception" : "failed";
    if (complaint != events.end()) {
        failure.detail = trimmed(complaint->text);
        failure.where = place_on_workbench(complaint->file, complaint->line);
    }
    outcome.result.status = threw ? Status::crashed : Status::wrong_answer;
    outcome.result.failure = writer.made_safe(std::move(failure));
    if (threw) {
        writer.write_throw(complaint->trace.thrown_from, outcome);
    } else {
        outcome.symptom = {"failed-assertion"};
    }
}

}  // namespace

TestOutcome run_linked_test(const Runner& runner, Zygote& zygote, const PlannedTest& test,
                            FailureWriter& writer) {
    const WorkerRun ran = run_in_folder(runner, zygote, task_run_test, test, runner.budget_of(test));
    const std::vector<TestEvent>& events = ran.events;
    const Remains& remains = ran.remains;
    TestOutcome outcome = ran.outcome_of(test);
    Failure failure{.call = test.name, .output = ran.output + remains.output};
    const bool ended_well =
        remains.exit.succeeded() && remains.overrun == Overrun::none && remains.sanitizer_report.empty();
    const Event last = events.empty() ? Event::loaded : events.back().kind;

    if (ended_well && last == Event::passed) {
        writer.write_leak(events.back().leak, outcome);
    } else if (ended_well && last == Event::skipped) {
        outcome.skipped_itself = true;
        outcome.result.status = Status::skipped;
    } else if (ended_well && last == Event::ended_badly) {
        write_complaint(events, std::move(failure), writer, outcome);
    } else if (const Lack* lack = lack_in_suite(runner.built);
               lack != nullptr && ended_well && remains.is_loaded) {
        outcome.fail_for(*lack);
    } else {
        writer.write_death(death_of(ran, runner.built), std::move(failure), outcome);
    }
    return outcome;
}

WorkerRun list_registered_tests(const Runner& runner, Zygote& zygote, Budget budget) {
    return run_in_folder(runner, zygote, task_list_tests, {}, budget);
}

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
        for (const TestEvent& event : ran.events) {
            const std::optional<Location> place = place_on_workbench(event.file, event.line);
            const std::optional<TestFile> file = place ? TestFile::with_key(place->file) : std::nullopt;
            if (!file || std::ranges::count(tests, event.text, &PlannedTest::name) > 0) continue;
            tests.push_back({.name = event.text,
                             .file = runner.assignment.tests_folder() / file->path(),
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
            const Lack* lack = lack_of_test(runner, test);
            if (lack == nullptr) return run_linked_test(runner, zygote, test, writer);
            TestOutcome outcome{{test.name, test.hidden}};
            outcome.fail_for(*lack);
            return outcome;
        });
    });
}

}  // namespace grader
