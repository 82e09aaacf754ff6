#include "kinds/calls/relay.h"

#include "harness/codec.h"
#include "harness/complaint.h"
#include "harness/relay.h"
#include "kinds/calls/test_program.h"
#include "kinds/calls/test_run.h"
#include "model/owner.h"
#include "run/failures.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

using harness::SuiteMessage;

/// Follows the suite's messages, and gives each test its TestRun.
class Relay {
public:
    Relay(const Runner& runner, Launcher& launcher) : runner_(runner), launcher_(launcher), writer_(runner) {}

    void run_tests(const fs::path& program, const std::vector<std::string>& names) {
        TestProgram suite(command_to_run(program, names), runner_.assignment);
        const PlannedTest* test = nullptr;
        std::unique_ptr<CallWorker> worker;
        std::optional<TestRun> running;
        while (const auto message = suite.receive()) {
            harness::Reader in(*message);
            const auto kind = harness::decode<SuiteMessage>(in);
            if (kind == SuiteMessage::started) {
                test = &runner_.test_named(in.text());
                running.emplace(runner_, *test, launcher_, worker, time_outs_.have_settled(*test));
            } else if (!running) {
                throw Fault("the assignment's tests make a call, or fail, outside any test");
            } else if (kind == SuiteMessage::call) {
                const std::string name = in.text();
                suite.send(harness::encode_reply(running->call(name, in.text())));
            } else if (kind == SuiteMessage::shrinking) {
                running->start_shrinking();
            } else if (kind == SuiteMessage::failed) {
                running->fail(harness::decode<harness::Evidence>(in));
            } else {
                TestOutcome& outcome = outcomes_[test->name] =
                    running->finish(harness::decode<bool>(in), writer_);
                running.reset();
                if (runner_.reconsider) runner_.reconsider(*test, outcome);
                time_outs_.add(*test, outcome);
            }
        }
    }

    const TestOutcomes& outcomes() const { return outcomes_; }

private:
    const Runner& runner_;
    Launcher& launcher_;
    FailureWriter writer_;
    TestOutcomes outcomes_;
    TimeOuts time_outs_;
};

}  // namespace

std::vector<PlannedTest> tests_in_program(const fs::path& test_program, const Assignment& assignment) {
    TestProgram process({test_program, "--list"}, assignment);
    std::vector<PlannedTest> tests;
    while (const auto message = process.receive()) {
        harness::Reader in(*message);
        harness::decode<SuiteMessage>(in);
        PlannedTest test{.name = in.text(),
                         .file = fs::path(in.text()).lexically_normal(),
                         .line = static_cast<int>(in.number())};
        test.hidden = TestFile(test.file).is_hidden();
        test.file = assignment.tests_folder() / test.file;
        tests.push_back(std::move(test));
    }
    return tests;
}

TestOutcomes run_calls(const Runner& runner, const Host& host, const fs::path& test_program) {
    const std::vector<PlannedTest> tests = runner.runnable();
    return runner.with_workers(host, [&](Launcher& launcher) {
        Relay relay(runner, launcher);
        for (const std::vector<std::string>& names : in_running_order(tests))
            relay.run_tests(test_program, names);
        const TestOutcomes& outcomes = relay.outcomes();
        if (outcomes.size() != tests.size())
            throw Fault("the assignment's test program ran {} of {} tests", outcomes.size(), tests.size());
        return outcomes;
    });
}

}  // namespace grader
