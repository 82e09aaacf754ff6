#include "kinds/calls/test_run.h"

#include <algorithm>

#include "harness/codec.h"
#include "support/text.h"

namespace grader {

using harness::Reply;

TestRun::TestRun(const Runner& runner, const PlannedTest& test, Launcher& launcher,
                 std::unique_ptr<CallWorker>& worker, bool skipped)
    : runner_(runner),
      launcher_(launcher),
      worker_(worker),
      budget_(runner.budget_of(test)),
      skipped_(skipped) {
    outcome_.result = {.name = test.name, .hidden = test.hidden};
    if (worker_) worker_->renew(budget_);
}

Reply TestRun::call(const std::string& name, const std::string& arguments) {
    ++calls_;
    const auto made = std::ranges::find(runner_.built.calls, name, &Call::name);
    if (made != runner_.built.calls.end() && made->refusal) refusal_ = &*made->refusal;
    const bool is_ending = name == harness::end_of_test;
    if (is_ending && (!worker_ || latest_answered_ == 0)) return {};
    if (skipped_ || refusal_ != nullptr || out_of_time_at_ != 0) return {Reply::Kind::ended};

    const bool is_first = !worker_;
    if (is_first) worker_ = std::make_unique<CallWorker>(launcher_, runner_, budget_);
    auto answer = worker_->call(name, arguments);
    if (!worker_->output().empty()) outputs_[calls_] = worker_->output();
    if (!is_ending) latest_answered_ = calls_;
    if (made != runner_.built.calls.end()) latest_question_ = made->question;
    worker_->add_traces(latest_question_, outcome_);
    if (auto* reply = std::get_if<Reply>(&answer)) {
        if (worker_->trace().keeps_objects) has_kept_objects_ = true;

        if (reply->kind == Reply::Kind::threw) throws_[calls_] = worker_->trace().thrown_from;
        history_.add(calls_, {name, arguments, harness::encode_reply(*reply)}, is_first);
        return std::move(*reply);
    }
    history_.add(calls_, {name, arguments}, is_first);
    outcome_.effort.test_seconds += worker_->cpu_seconds();
    worker_.reset();
    const Death& death = deaths_[calls_] = std::get<Death>(answer);
    if (death.status != Status::timed_out) return {Reply::Kind::stopped};
    out_of_time_at_ = calls_;
    return {Reply::Kind::ended};
}

void TestRun::start_shrinking() {
    if (out_of_time_at_ != 0) return;
    dismiss_worker();
    is_shrinking_ = true;
}

void TestRun::fail(harness::Evidence evidence) {
    if (is_shrinking_ && out_of_time_at_ != 0 && evidence.call_number >= out_of_time_at_) return;
    if (!evidence_ || evidence.call.size() < evidence_->call.size()) evidence_ = std::move(evidence);
}

TestOutcome TestRun::finish(bool skipped_itself, FailureWriter& writer) {
    const bool has_passed =
        refusal_ == nullptr && !skipped_ && !skipped_itself && !evidence_ && deaths_.empty();
    if (has_passed && worker_ && runner_.checks_leaks) write_leak(writer);
    if (worker_ && !may_leave_worker()) dismiss_worker();
    if (refusal_ != nullptr) {
        outcome_.result.status = refusal_->status;
        if (refusal_->status == Status::compile_error) outcome_.compile_error = refusal_->error;
    } else if (!skipped_ && (evidence_ || !deaths_.empty())) {
        write_failure(writer);
    } else if (skipped_ || skipped_itself) {
        outcome_.skipped_itself = !skipped_;
        outcome_.result.status = Status::skipped;
    }
    if (outcome_.result.status != Status::passed) outcome_.leak.reset();
    return outcome_;
}

bool TestRun::may_leave_worker() const {
    const bool has_failed = evidence_ || !deaths_.empty();
    return runner_.built.is_stateless && !runner_.checks_leaks && !has_kept_objects_ && !has_failed &&
           worker_->is_as_good_as_new();
}

void TestRun::dismiss_worker() {
    if (const auto death = worker_ ? worker_->dismiss() : std::nullopt) deaths_[latest_answered_] = *death;
    if (worker_) outcome_.effort.test_seconds += worker_->cpu_seconds();
    worker_.reset();
}

void TestRun::write_leak(FailureWriter& writer) {
    const std::optional<std::string> leak = worker_->search_for_leaks();
    try {
        if (!leak) throw harness::Garbled();
        harness::Reader in(*leak);
        writer.write_leak(harness::decode<Leak>(in), outcome_);
    } catch (const harness::Garbled&) {
        outcome_.is_leak_in_doubt = true;
        outcome_.leak =
            Failure{outcome_.result.name, "left its memory in a state that could not be searched"};
    }
}

/// Calls that share an object are all part of the story. Other earlier ones only set the scene.
std::vector<MadeCall> TestRun::calls_to_repeat(int number) const {
    if (runner_.built.is_stateless && !has_kept_objects_) return history_.alone(number);
    std::vector<MadeCall> calls = history_.leading_to(number);
    for (MadeCall& call : calls) call.is_watched = has_kept_objects_ || &call == &calls.back();
    return calls;
}

/// A death fails the test even if the suite swallowed it.
void TestRun::write_failure(FailureWriter& writer) {
    const harness::Evidence evidence =
        evidence_.value_or(harness::Evidence{.call_number = deaths_.empty() ? 0 : deaths_.begin()->first});
    const harness::Complaint& complaint = evidence.complaint;
    Failure failure{evidence.call,    complaint.got,  complaint.expected,
                    complaint.detail, complaint.hint, outputs_[evidence.call_number]};
    for (const harness::Drawing& board : complaint.boards)
        failure.boards.push_back({board.caption, board.rows, board.marked, board.right, board.has_stones});
    outcome_.result.status = evidence.unexpected_exception ? Status::crashed : Status::wrong_answer;
    if (!outcome_.result.hidden) outcome_.calls = calls_to_repeat(evidence.call_number);
    if (const auto death = deaths_.find(evidence.call_number); death != deaths_.end())
        return writer.write_death(death->second, std::move(failure), outcome_);
    const bool differs = !runner_.built.is_stateless && !has_kept_objects_ &&
                         history_.differs_alone(evidence.call_number, launcher_, runner_, budget_);
    if (differs)
        failure.detail = trimmed(
            failure.detail + "\nMade alone, this call gives another answer, so earlier calls changed it.");
    outcome_.result.failure = writer.made_safe(std::move(failure));
    if (const auto thrown = throws_.find(evidence.call_number); thrown != throws_.end())
        writer.write_throw(thrown->second, outcome_);
    if (differs) outcome_.symptom = {std::string(differs_alone)};
}

}  // namespace grader
