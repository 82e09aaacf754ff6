#include "kinds/calls/later_calls.h"

#include "kinds/calls/call_worker.h"

namespace grader {

void LaterCalls::add(int number, const std::string& name, const std::string& arguments,
                     const harness::Reply& reply) {
    constexpr std::size_t most_bytes = 16 << 20;
    bytes_ += (by_number_[number] = {name, arguments, harness::encode_reply(reply)}).bytes();
    while (bytes_ > most_bytes) bytes_ -= by_number_.extract(by_number_.begin()).mapped().bytes();
}

bool LaterCalls::differs_alone(int number, Launcher& launcher, const Runner& runner, Budget budget) const {
    const auto found = by_number_.find(number);
    if (found == by_number_.end()) return false;
    const Made& made = found->second;
    const auto reply_alone = [&]() -> std::optional<std::string> {
        CallWorker worker(launcher, runner, budget);
        const auto answer = worker.call(made.name, made.arguments);
        const auto* reply = std::get_if<harness::Reply>(&answer);
        if (reply == nullptr) return std::nullopt;
        worker.dismiss();
        return harness::encode_reply(*reply);
    };
    // Code that reads a clock or a random device differs from itself too, and earlier calls are not the
    // reason.
    const std::optional<std::string> alone = reply_alone();
    return alone && *alone != made.reply && alone == reply_alone();
}

}  // namespace grader
