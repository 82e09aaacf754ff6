#include "run/calls/shared_worker.h"

#include <algorithm>

#include "harness/codec.h"
#include "harness/relay.h"
#include "run/calls/call_worker.h"
#include "run/calls/test_program.h"

namespace grader {
namespace {

/// For all the tests together. It is the most that is wasted on a test which must then be run again.
constexpr double shared_cpu_seconds = 0.25;

/// Returns whether every test passed.
bool relay_passes(TestProgram& suite, const Runner& runner, CallWorker& worker, TestOutcomes& passes) {
    std::optional<TestOutcome> running;

    while (const auto message = suite.receive()) {
        harness::Reader in(*message);
        const auto kind = harness::decode<harness::SuiteMessage>(in);
        if (kind == harness::SuiteMessage::started) {
            const PlannedTest& test = runner.test_named(in.text());
            running = TestOutcome{{test.name, test.hidden}};
        } else if (running && kind == harness::SuiteMessage::call) {
            const std::string name = in.text();
            const auto made = std::ranges::find(runner.built.calls, name, &Call::name);
            // The end of a test destroys kept objects and looks for leaks, and here there is neither to do.
            if (name == harness::end_of_test) {
                suite.send(harness::encode_reply({}));
                continue;
            }
            if (made == runner.built.calls.end() || made->refusal) return false;
            const auto answer = worker.call(name, in.text());
            const auto* reply = std::get_if<harness::Reply>(&answer);
            if (reply == nullptr || worker.trace().keeps_objects) return false;
            worker.add_entered(made->question, *running);
            suite.send(harness::encode_reply(*reply));
        } else if (running && kind == harness::SuiteMessage::ended && !harness::decode<bool>(in)) {
            passes.emplace(running->result.name, *running);
            running.reset();
        } else {
            return false;
        }
    }
    return true;
}

}  // namespace

TestOutcomes passes_in_shared_worker(const Runner& runner, Zygote& zygote, const fs::path& test_program) {
    const Built& built = runner.built;
    const std::vector<PlannedTest> tests = runner.runnable();
    // Any other library holds a stand-in, which has not been analysed.
    if (!built.analysis || !built.analysis->is_stateless || built.libraries.size() != 1 ||
        runner.checks_leaks || tests.empty())
        return {};
    Budget budget{shared_cpu_seconds, runner.assignment.limits.worker_memory_mb};
    for (const PlannedTest& test : tests)
        budget.cpu_seconds = std::min(budget.cpu_seconds, runner.budget_of(test).cpu_seconds / 2);

    TestOutcomes passes;
    CallWorker worker(zygote, runner, budget);
    for (const std::vector<std::string>& names : in_running_order(tests)) {
        TestProgram suite(command_to_run(test_program, names));
        if (!relay_passes(suite, runner, worker, passes)) break;
    }
    // Nobody can tell which of the tests took too much.
    return worker.dismiss() ? TestOutcomes() : passes;
}

}  // namespace grader
