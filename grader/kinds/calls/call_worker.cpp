#include "kinds/calls/call_worker.h"

#include <fmt/format.h>
#include <sys/socket.h>

#include <algorithm>

#include "harness/codec.h"
#include "harness/relay.h"
#include "harness/wire.h"
#include "support/text.h"

namespace grader {

CallWorker::CallWorker(Launcher& launcher, const Runner& runner, Budget budget)
    : runner_(runner),
      budget_(budget),
      folder_(runner.built.folder->path()),
      socket_(connected_sockets(SOCK_STREAM)),
      process_(launcher.start({.task = task_serve_calls, .folder = folder_.path()},
                              {input_of("").get(), output_.theirs().get(), output_.theirs().get(),
                               socket_.theirs.get(), report_.theirs().get(), steward_.theirs().get()})),
      supervisor_(process_.id(), budget, {&output_, &report_, &steward_}),
      link_(std::move(socket_.ours)) {
    output_.theirs().close();
    report_.theirs().close();
    socket_.theirs.close();
    steward_.attend();
    supervisor_.limit_folder(folder_.path(), largest_test_output);
}

std::optional<std::string> CallWorker::receive(Trace& trace) {
    const std::optional<std::string> frame = link_.receive(supervisor_, harness::largest_frame);
    if (!frame) return std::nullopt;
    harness::Reader in(*frame);
    std::string message = in.text();
    trace = harness::decode<Trace>(in);
    return message;
}

std::optional<std::string> CallWorker::exchange(const std::string& name, const std::string& arguments) {
    if (!loaded_) {
        const std::optional<std::string> greeting = receive(trace_at_start_);
        if (!greeting) return std::nullopt;
        if (*greeting != harness::worker_ready) throw harness::Garbled();
        loaded_ = true;
        memory_when_loaded_mb_ = supervisor_.peak_memory_mb();
    }
    harness::Writer request;
    request.text(name);
    request.text(arguments);
    if (!link_.send(request.bytes(), supervisor_)) return std::nullopt;
    return receive(trace_);
}

std::variant<harness::Reply, Death> CallWorker::call(const std::string& name, const std::string& arguments) {
    try {
        const std::optional<std::string> answer = exchange(name, arguments);
        if (!answer) return bury();
        harness::Reply reply = harness::decode_reply(*answer);
        if (reply.kind != harness::Reply::Kind::returned && reply.kind != harness::Reply::Kind::threw)
            throw harness::Garbled();
        printed_ = output_.take();
        return reply;
    } catch (const harness::Garbled&) {
        printed_ = output_.take();
        stop();
        return Death{Status::wrong_answer, fmt::format("gave an answer that is far too large, past the limit "
                                                       "of {} MB, or wrote where the grader listens",
                                                       harness::largest_frame >> 20)};
    }
}

std::optional<std::string> CallWorker::search_for_leaks() {
    memory_at_end_mb_ = supervisor_.peak_memory_mb();
    supervisor_.renew(budget_for_leak_search(budget_));
    const auto answer = call(std::string(find_leaks_call), "");
    const auto* reply = std::get_if<harness::Reply>(&answer);
    if (reply == nullptr) return std::nullopt;
    return reply->value;
}

void CallWorker::add_traces(const std::string& question, TestOutcome& outcome) {
    for (const std::string& refusal : steward_.take_refusals()) {
        if (!contains(outcome.dispute.refusals, refusal)) outcome.dispute.refusals.push_back(refusal);
    }
    outcome.entered[question].insert(trace_.entered.begin(), trace_.entered.end());
    outcome.entered[""].insert(trace_at_start_.entered.begin(), trace_at_start_.entered.end());
}

bool CallWorker::is_as_good_as_new() const {
    constexpr long most_growth_mb = 8;
    if (!fs::is_empty(folder_.path())) return false;
    const long peak = supervisor_.peak_memory_mb();
    return peak > 0 && peak <= std::min<long>(memory_when_loaded_mb_ + most_growth_mb, budget_.memory_mb);
}

void CallWorker::renew(Budget budget) {
    budget_ = budget;
    supervisor_.renew(budget);
}

const Exit& CallWorker::stop() { return exit_ ? *exit_ : exit_.emplace(process_.stop()); }

Death CallWorker::bury() {
    supervisor_.wait_for_end();
    const Exit exit = stop();
    printed_ = output_.take();
    Death death = explain({exit, supervisor_.overrun(), budget_, report_.take(), printed_, loaded_},
                          runner_.built.libraries.back());
    if (!loaded_ && death.status != Status::compile_error && death.doubt.empty())
        death.what = "was never made: the initialiser of a global variable " + death.what;
    return death;
}

std::optional<Death> CallWorker::dismiss() {
    if (memory_at_end_mb_.value_or(stop().peak_memory_mb) <= budget_.memory_mb) return std::nullopt;
    return explain({.overrun = Overrun::memory, .budget = budget_}, {});
}

}  // namespace grader
