#include "kinds/suite/linked.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "course/files.h"
#include "course/starter.h"
#include "kinds/suite/command_line.h"
#include "kinds/suite/scheme.h"
#include "kinds/suite/verdict.h"
#include "model/owner.h"
#include "run/failures.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

/// Suites about concurrency start many at once.
constexpr long most_threads_a_test = 2048;

/// A test finds the given files and those beside its suite, as it did in its old folder: all but the code,
/// and what a program is expected to print.
void lay_out_data(const Assignment& assignment, const PlannedTest& test, const fs::path& folder) {
    std::set<fs::path> own;
    for (const Question* question : assignment.questions()) {
        for (const fs::path& file : question->test_files) own.insert(assignment.tests_folder() / file);
    }
    const auto copy_from = [&](const fs::path& beside) {
        for (const fs::path& file : course_files_below(beside)) {
            if (!is_code_file(file) && !own.contains(file))
                write_file(folder / file.lexically_relative(beside), read_input(file));
        }
    };
    for (const auto& [name, bytes] : given_data(assignment)) write_file(folder / name, bytes);
    copy_from(assignment.tests_folder() / "visible");
    if (test.hidden) copy_from(assignment.tests_folder() / "hidden");
}

/// No program can be started while it is open for writing, as it is in any child that another thread forks
/// meanwhile. So another process writes it.
void write_program(const fs::path& file, const std::string& bytes) {
    fs::create_directories(file.parent_path());
    const Words command = {"/bin/sh", "-c", R"(cat >"$0" && chmod 755 "$0")", file};
    if (const Finished written = run({.command = command}, ample_budget, bytes); !written.succeeded())
        throw Fault("cannot write {}: {}", file.string(), trimmed(written.errors));
}

/// Why the build cannot have the test: its code was left out, or nothing was built.
const Lack* lack_of_test(const Runner& runner, const PlannedTest& test) {
    const Built& built = runner.built;
    if (built.libraries.empty()) return &built.left_out.front();
    const TestFile file(test.file.lexically_relative(runner.assignment.tests_folder()));
    return left_out_at(built, {file.key(), test.line});
}

}  // namespace

WorkerRun run_in_folder(const Runner& runner, Launcher& launcher, const PlannedTest& test, WorkerJob job) {
    const ScratchFolder folder(runner.built.folder->path());
    lay_out_data(runner.assignment, test, folder.path());
    if (const Question* question = runner.assignment.question(test.question)) {
        if (const auto* suite = std::any_cast<SuiteSettings>(&question->settings)) {
            job.working_folder = suite->working_folder;
            job.command = job.command + run_of(test, *suite).second;
        }
    }
    const fs::path start = folder.path() / job.working_folder;
    fs::create_directories(start);
    // Another user's test must be able to write there. The folder above keeps everyone else out.
    if (!job.working_folder.empty()) fs::permissions(start, fs::perms::all);
    for (const auto& [name, bytes] : runner.built.programs) write_program(start / name, bytes);
    if (runner.on_test_folder) runner.on_test_folder(folder.path());
    job.budget.threads = most_threads_a_test;
    job.folder = folder.path();
    return launcher.run(job);
}

TestOutcome run_linked_test(const Runner& runner, Launcher& launcher, const PlannedTest& test,
                            const Words& command, FailureWriter& writer) {
    const WorkerJob job{
        .task = task_run_test, .budget = runner.budget_of(test), .test = test.name, .command = command};
    return verdict_on(run_in_folder(runner, launcher, test, job), test, runner, writer);
}

WorkerRun list_registered_tests(const Runner& runner, Launcher& launcher, Budget budget) {
    return run_in_folder(runner, launcher, {}, {.task = task_list_tests, .budget = budget});
}

std::vector<PlannedTest> list_linked_tests(const Runner& runner, const Host& host) {
    std::vector<PlannedTest> tests;
    runner.with_workers(host, [&](Launcher& launcher) {
        const WorkerRun ran = run_in_folder(runner, launcher, {.hidden = true},
                                            {.task = task_list_tests, .budget = ample_budget});
        // The status is left aside, since Catch makes it the number of tests.
        if (ran.has_died() || !ran.remains.is_loaded) {
            const Death death = explain(ran.remains, runner.built.libraries.back());
            throw BrokenCourse(
                runner.assignment.tests_folder().string() + ": the tests cannot be listed with the solution",
                fmt::format("It {}. {}\n{}", death.what, death.detail, clipped(ran.remains.output, 1000)));
        }
        for (const TestEvent& event : ran.events) {
            const std::optional<Location> place = place_on_workbench(event.file, event.line);
            const std::optional<TestFile> file = place ? TestFile::with_key(place->file) : std::nullopt;
            if (event.kind != TestEvent::Kind::listed || !file ||
                std::ranges::count(tests, event.text, &PlannedTest::name) > 0)
                continue;
            tests.push_back({.name = event.text,
                             .file = runner.assignment.tests_folder() / file->path(),
                             .line = place->line});
        }
        return TestOutcomes();
    });
    return tests;
}

TestOutcomes run_each_linked(const Runner& runner, const Host& host, const RunLinkedTest& run_test) {
    return runner.with_workers(host, [&](Launcher& launcher) {
        FailureWriter writer(runner);
        return runner.run_each([&](const PlannedTest& test) {
            const Lack* lack = lack_of_test(runner, test);
            if (lack == nullptr) return run_test(launcher, test, writer);
            TestOutcome outcome{{test.name, test.hidden}};
            outcome.fail_for(*lack);
            return outcome;
        });
    });
}

TestOutcomes run_linked(const Runner& runner, const Host& host, Framework framework) {
    Words names;
    std::ranges::transform(runner.tests, std::back_inserter(names), &PlannedTest::name);
    return run_each_linked(runner, host,
                           [&](Launcher& launcher, const PlannedTest& test, FailureWriter& writer) {
                               return run_linked_test(runner, launcher, test,
                                                      command_for_test(framework, test.name, names), writer);
                           });
}

}  // namespace grader
