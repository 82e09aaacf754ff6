#include "kinds/calls/call_history.h"

#include <algorithm>

#include "kinds/calls/call_worker.h"
#include "run/watch_log.h"

namespace grader {
namespace {

/// Empty if the worker dies.
std::string reply_to(const MadeCall& call, CallWorker& worker) {
    const auto answer = worker.call(call.name, call.arguments);
    const auto* reply = std::get_if<harness::Reply>(&answer);
    return reply == nullptr ? "" : harness::encode_reply(*reply);
}

}  // namespace

void CallHistory::add(int number, MadeCall call, bool is_first_in_worker) {
    constexpr std::size_t most_bytes = 16 << 20;
    bytes_ += (by_number_[number] = {std::move(call), is_first_in_worker}).bytes();
    while (bytes_ > most_bytes) bytes_ -= by_number_.extract(by_number_.begin()).mapped().bytes();
}

bool CallHistory::differs_alone(int number, Launcher& launcher, const Runner& runner, Budget budget) const {
    const auto found = by_number_.find(number);
    if (found == by_number_.end() || found->second.is_first_in_worker) return false;
    const MadeCall& made = found->second.call;
    const auto reply_alone = [&] {
        CallWorker worker(launcher, runner, budget);
        return reply_to(made, worker);
    };
    // Code that reads a clock or a random device differs from itself too, and earlier calls are not the
    // reason.
    const std::string reply = reply_alone();
    return !reply.empty() && reply != made.reply && reply == reply_alone();
}

std::vector<MadeCall> CallHistory::alone(int number) const {
    if (!by_number_.contains(number)) return {};
    return {by_number_.at(number).call};
}

std::vector<MadeCall> CallHistory::leading_to(int number) const {
    std::vector<MadeCall> calls;
    if (!by_number_.contains(number)) return calls;
    for (auto each = std::make_reverse_iterator(by_number_.upper_bound(number)); each != by_number_.rend();
         ++each) {
        calls.push_back(each->second.call);
        if (!each->second.is_first_in_worker) continue;
        std::ranges::reverse(calls);
        return calls;
    }
    return {};
}

bool repeat_calls(const Runner& runner, const Host& host, const PlannedTest& test,
                  const TestOutcome& failed) {
    bool is_the_same = false;
    runner.with_workers(host, [&](Launcher& launcher) {
        CallWorker worker(launcher, runner, runner.budget_of(test));
        for (const MadeCall& call : failed.calls) {
            runner.watch->pause(!call.is_watched);
            const std::string reply = reply_to(call, worker);
            is_the_same = &call == &failed.calls.back() && reply == call.reply;
            if (reply.empty()) break;
        }
        return TestOutcomes();
    });
    return is_the_same;
}

}  // namespace grader
