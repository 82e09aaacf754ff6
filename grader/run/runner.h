#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "explain/crash.h"
#include "model/assignment.h"
#include "model/built.h"
#include "run/worker/protocol.h"
#include "sandbox/zygote_pool.h"
#include "toolchain/toolchain.h"

// What every way of running shares.

namespace grader {

struct MadeCall {
    std::string name;
    std::string arguments;
    std::string reply;  ///< Encoded. Empty if the worker died.
    bool is_watched = true;
};

/// How one test went.
struct TestOutcome {
    TestResult result;
    std::optional<CompileError> compile_error;
    std::string doubt;  ///< As in a Death.
    /// The tripwires of the functions that ran, by the id of the question; by an empty id, while loading.
    std::map<std::string, std::set<int>> entered;
    std::optional<Failure> leak;
    bool is_leak_in_doubt = false;  ///< As in TestFacts.
    bool is_repeatable = true;      ///< False after a time-out that its status does not show.
    bool skipped_itself = false;
    bool has_forked = false;
    double credit = 0;  ///< As in TestFacts.
    Effort effort;
    Symptom symptom;
    Dispute dispute;

    // For watching it.
    bool has_failed_read = false;            ///< Which the code did not check.
    std::optional<std::int64_t> wrong_byte;  ///< Of a program's output. It may be the output's size.
    std::vector<MadeCall> calls;  ///< The call that failed, after those of its worker that could affect it.

    /// Fails the test for want of something that could not be built.
    void fail_for(const Lack& lack);
};

/// What a worker left behind.
struct WorkerRun {
    std::string output;
    std::vector<TestEvent> events;  ///< What it sent to the grader, as far as that can be read.
    bool has_lost_events = false;   ///< There were more than can be kept.
    Remains remains;
    double asleep_seconds = 0;
    std::vector<std::string> refusals;        ///< As in a Dispute.
    std::map<std::string, std::string> left;  ///< What its folder held at the end, if that was asked for.

    /// It crashed or was stopped, so it has no exit code of its own.
    bool has_died() const;
    /// Of a test that has yet to be judged: what it took, and which functions ran.
    TestOutcome outcome_of(const PlannedTest& test) const;
};

/// A job for a worker that needs no answers.
struct WorkerJob {
    std::string_view task;  ///< From worker/protocol.h.
    Budget budget;
    std::string input;
    /// Descriptors for its standard input and output, in place of `input` and of keeping what it prints.
    std::optional<std::pair<int, int>> pipes;
    bool merges_errors = false;  ///< Its standard error goes where its output does.
    std::string test;
    Words command;             ///< The arguments for `main`, from its name on.
    bool lists_files = false;  ///< What it leaves in its folder is wanted.
    fs::path folder;  ///< To work in, and to add largest_test_output to. Without one, it can write no file.
    std::string working_folder;  ///< Within that, for a linked suite.
    std::size_t kept_output =
        largest_test_output;  ///< In bytes. Of more than twice as much, the middle is lost.
};

/// By the test's name.
using TestOutcomes = std::map<std::string, TestOutcome>;

/// A test that times out is slow to run, so none is run whose criterion a time-out has already settled.
class TimeOuts {
public:
    void add(const PlannedTest& test, const TestOutcome& outcome) {
        if (test.settles_criterion && outcome.result.status == Status::timed_out &&
            !outcome.dispute.is_open())
            settled_.emplace(test.question, test.criterion);
    }
    bool have_settled(const PlannedTest& test) const {
        return settled_.contains({test.question, test.criterion});
    }

private:
    std::set<std::pair<std::string, std::string>> settled_;
};

class Launcher;
class WatchLog;

/// One build, and the tests to run against it.
struct Runner {
    const Assignment& assignment;
    const Toolchain& tools;
    Isolation isolation;
    const Built& built;
    std::vector<PlannedTest> tests;
    bool checks_leaks = false;
    std::function<void(const fs::path&)> on_test_folder;  ///< Shown each linked test's folder first.
    ZygotePool* zygotes = nullptr;  ///< What earlier runs have left, to save time. It may be absent.

    /// Shown each outcome before the next test runs, to add a second opinion.
    std::function<void(const PlannedTest&, TestOutcome&)> reconsider;
    /// If it is set, no other test's outcome is wanted. Others still run where they could affect it.
    std::string only;
    bool fills_with_zeros = false;  ///< In place of a pattern, in variables that are given no value.
    WatchLog* watch = nullptr;      ///< For a build that is watched.

    /// For one test in another build of the same work, with no search for leaks and no second opinion.
    Runner for_one_test(const std::string& name, const Built& other) const;
    /// The tests of the questions that the build does not refuse.
    std::vector<PlannedTest> runnable() const;
    const PlannedTest& test_named(const std::string& name) const;
    Budget budget_of(const PlannedTest& test) const;
    /// Runs each runnable test, but for those of a criterion that a time-out has already settled.
    TestOutcomes run_each(const std::function<TestOutcome(const PlannedTest&)>& run_test) const;
    /// Runs tests with workers of this host's, and again if the machine starves them.
    TestOutcomes with_workers(const Host& host,
                              const std::function<TestOutcomes(Launcher&)>& run_tests) const;
};

}  // namespace grader
