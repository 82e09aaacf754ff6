#include "run/calls/relay.h"

#include <algorithm>
#include <set>

#include "harness/codec.h"
#include "harness/complaint.h"
#include "harness/relay.h"
#include "run/calls/call_worker.h"
#include "run/calls/later_calls.h"
#include "run/calls/shared_worker.h"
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
    TestRun(const Runner& runner, const PlannedTest& test, Zygote& zygote, bool skipped)
        : runner_(runner), zygote_(zygote), budget_(runner.budget_of(test)), skipped_(skipped) {
        outcome_.result = {.name = test.name, .hidden = test.hidden};
    }

    Reply call(const std::string& name, const std::string& arguments) {
        ++calls_;
        const auto made = std::ranges::find(runner_.built.calls, name, &Call::name);
        if (made != runner_.built.calls.end() && made->refusal) refusal_ = &*made->refusal;
        const bool is_ending = name == harness::end_of_test;
        if (is_ending && !worker_) return {};
        if (skipped_ || refusal_ != nullptr || out_of_time_at_ != 0) return {Reply::Kind::ended};

        const bool is_first = !worker_;
        if (is_first) worker_.emplace(zygote_, runner_, budget_);
        auto answer = worker_->call(name, arguments);
        if (!worker_->output().empty()) outputs_[calls_] = worker_->output();
        if (!is_ending) latest_answered_ = calls_;
        if (made != runner_.built.calls.end()) latest_question_ = made->question;
        worker_->add_entered(latest_question_, outcome_);
        if (auto* reply = std::get_if<Reply>(&answer)) {
            if (is_ending) leak_ = std::exchange(reply->value, {});
            if (reply->kind == Reply::Kind::threw) throws_[calls_] = worker_->trace().thrown_from;
            if (!is_first && !is_ending && !runner_.built.is_stateless && !worker_->trace().keeps_objects)
                later_calls_.add(calls_, name, arguments, *reply);
            return std::move(*reply);
        }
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
        } else if (!leak_.empty()) {
            write_leak(writer);
        }
        return outcome_;
    }

private:
    void dismiss_worker() {
        if (const auto death = worker_ ? worker_->dismiss() : std::nullopt)
            deaths_[latest_answered_] = *death;
        worker_.reset();
    }

    void write_leak(FailureWriter& writer) {
        try {
            harness::Reader in(leak_);
            writer.write_leak(harness::decode<Leak>(in), outcome_);
        } catch (const harness::Garbled&) {
            outcome_.leak = Failure{outcome_.result.name, "wrote where the grader listens"};
        }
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
        if (const auto death = deaths_.find(evidence.call_number); death != deaths_.end())
            return writer.write_death(death->second, std::move(failure), outcome_);
        const bool differs = later_calls_.differs_alone(evidence.call_number, zygote_, runner_, budget_);
        if (differs)
            failure.detail =
                trimmed(failure.detail +
                        "\nMade alone, this call gives another answer, so earlier calls changed it.");
        outcome_.result.failure = writer.made_safe(std::move(failure));
        if (const auto thrown = throws_.find(evidence.call_number); thrown != throws_.end())
            writer.write_throw(thrown->second, outcome_);
        if (differs) outcome_.symptom = {std::string(differs_alone)};
    }

    const Runner& runner_;
    Zygote& zygote_;
    Budget budget_;
    bool skipped_;
    bool is_shrinking_ = false;
    int calls_ = 0;
    int out_of_time_at_ = 0;   ///< The number of that call, or 0.
    int latest_answered_ = 0;  ///< The number of the latest CALL that reached a worker.
    std::string latest_question_;
    std::string leak_;  ///< As the worker encoded it.
    std::optional<CallWorker> worker_;
    const Refusal* refusal_ = nullptr;
    std::map<int, std::string> outputs_;  ///< By the number of the call, as are the deaths.
    std::map<int, Death> deaths_;
    std::map<int, std::vector<std::uint64_t>> throws_;
    LaterCalls later_calls_;
    std::optional<harness::Evidence> evidence_;
    TestOutcome outcome_;
};

/// Follows the suite's messages, and gives each test its TestRun.
class Relay {
public:
    Relay(const Runner& runner, Zygote& zygote) : runner_(runner), zygote_(zygote), writer_(runner) {}

    void run_tests(const fs::path& program, const std::vector<std::string>& names) {
        TestProgram suite(command_to_run(program, names));
        const PlannedTest* test = nullptr;
        std::optional<TestRun> running;
        while (const auto message = suite.receive()) {
            harness::Reader in(*message);
            const auto kind = harness::decode<SuiteMessage>(in);
            if (kind == SuiteMessage::started) {
                test = &runner_.test_named(in.text());
                running.emplace(runner_, *test, zygote_,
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
                if (running->timed_out() && runner_.settles_criterion(*test))
                    timed_out_.emplace(test->question, test->criterion);
                outcomes_[test->name] = running->finish(harness::decode<bool>(in), writer_);
                running.reset();
            }
        }
    }

    const TestOutcomes& outcomes() const { return outcomes_; }

private:
    const Runner& runner_;
    Zygote& zygote_;
    FailureWriter writer_;
    TestOutcomes outcomes_;
    std::set<std::pair<std::string, std::string>> timed_out_;  ///< Question and criterion.
};

}  // namespace

std::vector<PlannedTest> list_tests(const fs::path& test_program, const Assignment& assignment) {
    TestProgram process({test_program, "--list"});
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

TestOutcomes run_calls(const Runner& runner, const Host& host) {
    const std::vector<PlannedTest> tests = runner.runnable();
    return runner.with_zygote(host, [&](Zygote& zygote) {
        TestOutcomes outcomes = passes_in_shared_worker(runner, zygote, host.test_program);
        std::vector<PlannedTest> rest = tests;
        std::erase_if(rest, [&](const PlannedTest& test) { return outcomes.contains(test.name); });
        Relay relay(runner, zygote);
        for (const std::vector<std::string>& names : in_running_order(rest))
            relay.run_tests(host.test_program, names);
        outcomes.insert(relay.outcomes().begin(), relay.outcomes().end());
        if (outcomes.size() != tests.size())
            throw Fault("the assignment's test program ran {} of {} tests", outcomes.size(), tests.size());
        return outcomes;
    });
}

}  // namespace grader
