#include "run/calls/relay.h"

#include <algorithm>
#include <set>

#include "harness/codec.h"
#include "harness/complaint.h"
#include "harness/relay.h"
#include "run/calls/test_program.h"
#include "run/failures.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

using harness::Reply;
using harness::SuiteMessage;

/// Relays the calls of one test, and keeps its most telling failure.
class TestRun {
public:
    TestRun(const SuiteTrial& trial, const PlannedTest& test, Zygote& zygote, bool skipped)
        : trial_(trial), zygote_(zygote), budget_(budget_of(test, trial.assignment)), skipped_(skipped) {
        outcome_.result = {.name = test.name, .hidden = test.hidden};
    }

    Reply call(const std::string& name, const std::string& arguments) {
        ++calls_;
        if (const auto refusal = trial_.refusals.find(name); refusal != trial_.refusals.end())
            refusal_ = &refusal->second;
        const bool is_ending = name == harness::end_of_test;
        if (is_ending && !worker_) return {};
        if (skipped_ || refusal_ != nullptr || out_of_time_at_ != 0) return {Reply::Kind::ended};

        if (!worker_) worker_.emplace(zygote_, trial_.code, budget_);
        auto answer = worker_->call(name, arguments);
        if (!worker_->output().empty()) outputs_[calls_] = worker_->output();
        if (!is_ending) std::tie(latest_call_, latest_answered_) = std::pair(name, calls_);
        outcome_.entered[latest_call_].insert(worker_->entered().begin(), worker_->entered().end());
        outcome_.entered[""].insert(worker_->entered_at_start().begin(), worker_->entered_at_start().end());
        if (auto* reply = std::get_if<Reply>(&answer)) return std::move(*reply);
        worker_.reset();
        const Death& death = deaths_[calls_] = std::get<Death>(answer);
        if (death.status != Status::timed_out) return {Reply::Kind::stopped};
        out_of_time_at_ = calls_;
        return {Reply::Kind::ended};
    }

    /// Shrinking only improves the report. It gets a budget of its own, and running out of that costs
    /// nothing.
    void start_shrinking() {
        if (out_of_time_at_ != 0) return;
        dismiss_worker();
        is_shrinking_ = true;
    }

    void fail(harness::Evidence evidence) {
        if (is_shrinking_ && out_of_time_at_ != 0 && evidence.call_number >= out_of_time_at_) return;
        if (!evidence_ || evidence.call.size() < evidence_->call.size()) evidence_ = std::move(evidence);
    }

    bool timed_out() const { return out_of_time_at_ != 0 && !is_shrinking_; }

    TestOutcome finish(bool skipped_itself, FailureWriter& writer) {
        dismiss_worker();
        if (refusal_ != nullptr) {
            outcome_.result.status = refusal_->status;
            if (refusal_->status == Status::compile_error) outcome_.compile_error = refusal_->error;
        } else if (!skipped_ && (evidence_ || !deaths_.empty())) {
            write_failure(writer);
        } else if (skipped_ || skipped_itself) {
            outcome_.result.status = Status::skipped;
        }
        return outcome_;
    }

private:
    void dismiss_worker() {
        if (const auto death = worker_ ? worker_->dismiss() : std::nullopt)
            deaths_[latest_answered_] = *death;
        worker_.reset();
    }

    /// A death fails the test even if the suite swallowed it.
    void write_failure(FailureWriter& writer) {
        const harness::Evidence evidence = evidence_.value_or(
            harness::Evidence{.call_number = deaths_.empty() ? 0 : deaths_.begin()->first});
        const harness::Complaint& complaint = evidence.complaint;
        Failure failure{evidence.call,    complaint.got,  complaint.expected,
                        complaint.detail, complaint.hint, outputs_[evidence.call_number]};
        for (const harness::Drawing& board : complaint.boards)
            failure.boards.push_back({board.caption, board.rows, board.marked});
        outcome_.result.status = evidence.unexpected_exception ? Status::crashed : Status::wrong_answer;
        if (const auto death = deaths_.find(evidence.call_number); death != deaths_.end()) {
            outcome_.result.status = death->second.status;
            outcome_.doubt = death->second.doubt;
            writer.add_death(death->second, failure);
        }
        outcome_.result.failure = writer.made_safe(std::move(failure));
    }

    const SuiteTrial& trial_;
    Zygote& zygote_;
    Budget budget_;
    bool skipped_;
    bool is_shrinking_ = false;
    int calls_ = 0;
    int out_of_time_at_ = 0;   ///< The number of that call, or 0.
    std::string latest_call_;  ///< The name and number of the latest CALL that reached a worker.
    int latest_answered_ = 0;
    std::optional<CallWorker> worker_;
    const Refusal* refusal_ = nullptr;
    std::map<int, std::string> outputs_;  ///< By the number of the call, as are the deaths.
    std::map<int, Death> deaths_;
    std::optional<harness::Evidence> evidence_;
    TestOutcome outcome_;
};

/// Follows the suite's messages, and gives each test its TestRun.
class SuiteRun {
public:
    SuiteRun(const SuiteTrial& trial, Zygote& zygote)
        : trial_(trial), zygote_(zygote), writer_(trial.bench) {}

    void run_tests(const std::vector<std::string>& names) {
        TestProgram suite(
            {trial_.suite, "--gtest_also_run_disabled_tests", "--gtest_filter=" + joined(names, ":")});
        const PlannedTest* test = nullptr;
        std::optional<TestRun> running;
        while (const auto message = suite.receive()) {
            harness::Reader in(*message);
            const auto kind = harness::decode<SuiteMessage>(in);
            if (kind == SuiteMessage::started) {
                test = &trial_.tests.at(std::ranges::find(trial_.tests, in.text(), &PlannedTest::name) -
                                        trial_.tests.begin());
                running.emplace(trial_, *test, zygote_,
                                timed_out_.contains({test->question, test->criterion}));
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
                if (running->timed_out()) timed_out_.emplace(test->question, test->criterion);
                outcomes_[test->name] = running->finish(harness::decode<bool>(in), writer_);
                running.reset();
            }
        }
    }

    const TestOutcomes& outcomes() const { return outcomes_; }

private:
    const SuiteTrial& trial_;
    Zygote& zygote_;
    FailureWriter writer_;
    TestOutcomes outcomes_;
    std::set<std::pair<std::string, std::string>> timed_out_;  ///< Question and criterion.
};

}  // namespace

Budget budget_of(const PlannedTest& test, const Assignment& assignment) {
    const std::vector<Criterion>& criteria = assignment.question(test.question)->criteria;
    const auto criterion = std::ranges::find(criteria, test.criterion, &Criterion::id);
    return {criterion->test_cpu_seconds.value_or(assignment.limits.test_cpu_seconds),
            assignment.limits.worker_memory_mb};
}

std::vector<PlannedTest> list_tests(const fs::path& suite, const Assignment& assignment) {
    TestProgram process({suite, "--list"});
    std::vector<PlannedTest> tests;
    while (const auto message = process.receive()) {
        harness::Reader in(*message);
        harness::decode<SuiteMessage>(in);
        PlannedTest test{.name = in.text(),
                         .file = fs::path(in.text()).lexically_normal(),
                         .line = static_cast<int>(in.number())};
        test.hidden = *test.file.begin() == "hidden";
        test.file = assignment.tests_folder() / test.file;
        tests.push_back(std::move(test));
    }
    return tests;
}

TestOutcomes run_suite(const SuiteTrial& trial, Zygote& zygote) {
    SuiteRun run(trial, zygote);
    // The visible tests go first, whatever order the linker gave them: a time-out skips the tests after it,
    // and a student can learn only from a visible one.
    for (const bool hidden : {false, true}) {
        std::vector<std::string> names;
        for (const PlannedTest& test : trial.tests) {
            if (test.hidden == hidden) names.push_back(test.name);
        }
        if (!names.empty()) run.run_tests(names);
    }
    if (run.outcomes().size() != trial.tests.size()) {
        throw Fault("the assignment's test program ran {} of {} tests", run.outcomes().size(),
                    trial.tests.size());
    }
    return run.outcomes();
}

}  // namespace grader
