#include "run/calls/shared_worker.h"

#include <algorithm>
#include <map>

#include "harness/codec.h"
#include "harness/relay.h"
#include "run/calls/call_worker.h"
#include "run/calls/test_program.h"
#include "run/calls/transcripts.h"

namespace grader {
namespace {

/// For all the tests together. It is the most that is wasted on a test which must then be run again.
constexpr double shared_cpu_seconds = 0.25;

/// One worker, and the tests that have passed in it.
class SharedRun {
public:
    SharedRun(const Runner& runner, Zygote& zygote, Budget budget)
        : runner_(runner), worker_(zygote, runner, budget) {}

    /// The tests pass by their transcripts all together or not at all, since a time-out in one of a
    /// criterion's tests skips those after it.
    void replay(const std::vector<PlannedTest>& of_one_criterion) {
        TestOutcomes outcomes;
        for (const PlannedTest& test : of_one_criterion) {
            const std::optional<Transcript> transcript = runner_.transcripts->recall(test.name);
            TestOutcome& outcome = outcomes[test.name] = {{test.name, test.hidden}};
            const auto repeats = [&](const CallSeries& series) { return replies_as_before(series, outcome); };
            if (!transcript || !std::ranges::all_of(transcript->series, repeats)) return;
        }
        passes_.merge(outcomes);
    }

    /// Runs the tests of the program until one does not pass.
    void relay(const fs::path& program, const std::vector<std::string>& names) {
        if (is_spent_) return;
        TestProgram suite(command_to_run(program, names));
        std::optional<TestOutcome> running;
        Transcript transcript;
        while (const auto message = is_spent_ ? std::nullopt : suite.receive()) {
            harness::Reader in(*message);
            const auto kind = harness::decode<harness::SuiteMessage>(in);
            if (kind == harness::SuiteMessage::started) {
                const PlannedTest& test = runner_.test_named(in.text());
                running = TestOutcome{{test.name, test.hidden}};
                transcript = {};
            } else if (running && kind == harness::SuiteMessage::call) {
                const std::string name = in.text();
                const std::optional<std::string> reply = reply_to(name, in.text(), transcript, *running);
                if (reply) suite.send(*reply);
                is_spent_ = !reply;
            } else if (running && kind == harness::SuiteMessage::ended && !harness::decode<bool>(in)) {
                if (runner_.transcripts != nullptr)
                    runner_.transcripts->remember(running->result.name, transcript);
                passes_.emplace(running->result.name, *running);
                running.reset();
            } else {
                is_spent_ = true;
            }
        }
    }

    bool has_passed(const PlannedTest& test) const { return passes_.contains(test.name); }

    /// If the worker took too much memory, nobody can tell which of the tests did, so none has passed.
    TestOutcomes finish() { return worker_.dismiss() ? TestOutcomes() : passes_; }

private:
    /// Null if this build cannot make it.
    const Call* call_named(const std::string& name) const {
        const auto call = std::ranges::find(runner_.built.calls, name, &Call::name);
        return call == runner_.built.calls.end() || call->refusal ? nullptr : &*call;
    }

    bool replies_as_before(const CallSeries& series, TestOutcome& outcome) {
        const Call* call = call_named(series.name);
        if (is_spent_ || call == nullptr) return false;
        const std::optional<std::string> replies = worker_.call_with_each(series.name, series.arguments);
        is_spent_ = !replies || worker_.trace().keeps_objects;
        worker_.add_entered(call->question, outcome);
        return !is_spent_ && replies == series.replies;
    }

    std::optional<std::string> reply_to(const std::string& name, const std::string& arguments,
                                        Transcript& transcript, TestOutcome& outcome) {
        // The end of a test destroys kept objects and looks for leaks, and here there is neither to do.
        if (name == harness::end_of_test) return harness::encode_reply({});
        const Call* call = call_named(name);
        if (call == nullptr) return std::nullopt;
        const auto answer = worker_.call(name, arguments);
        const auto* reply = std::get_if<harness::Reply>(&answer);
        if (reply == nullptr || worker_.trace().keeps_objects) return std::nullopt;
        worker_.add_entered(call->question, outcome);
        std::string encoded = harness::encode_reply(*reply);
        transcript.add(name, arguments, encoded);
        return encoded;
    }

    const Runner& runner_;
    CallWorker worker_;
    bool is_spent_ = false;  ///< The worker has died, or no more tests are to be tried in it.
    TestOutcomes passes_;
};

}  // namespace

TestOutcomes passes_in_shared_worker(const Runner& runner, Zygote& zygote, const fs::path& test_program) {
    std::vector<PlannedTest> tests = runner.runnable();
    if (!runner.built.is_stateless || runner.checks_leaks || tests.empty()) return {};
    Budget budget{shared_cpu_seconds, runner.assignment.limits.worker_memory_mb};
    for (const PlannedTest& test : tests)
        budget.cpu_seconds = std::min(budget.cpu_seconds, runner.budget_of(test).cpu_seconds / 2);

    SharedRun run(runner, zygote, budget);
    if (runner.transcripts != nullptr) {
        std::map<std::string, std::vector<PlannedTest>> by_criterion;
        for (const PlannedTest& test : tests) by_criterion[test.criterion].push_back(test);
        for (const auto& [criterion, its_tests] : by_criterion) run.replay(its_tests);
        std::erase_if(tests, [&](const PlannedTest& test) { return run.has_passed(test); });
    }
    for (const std::vector<std::string>& names : in_running_order(tests)) run.relay(test_program, names);
    return run.finish();
}

}  // namespace grader
