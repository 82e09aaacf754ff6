#include "harness/session.h"

#include "harness/exceptions.h"
#include "harness/show.h"

namespace harness {
namespace {

constexpr int most_stops_a_test = 6;
constexpr std::size_t most_history_shown = 20;

std::string spell_call(const CallRecord& record) {
    std::string text = record.shown;
    if (record.show_arguments == nullptr) return text;
    Reader in(record.arguments);
    std::size_t at = 0;
    for (const std::string& argument : record.show_arguments(in)) {
        at = text.find("{}", at);
        if (at == std::string::npos) break;
        text.replace(at, 2, argument);
        at += argument.size();
    }
    return text;
}

std::string spell_outcome(const CallRecord& record) {
    const Reply& reply = record.reply;
    if (reply.kind == Reply::Kind::threw) {
        return "threw " + reply.type + (reply.value.empty() ? "" : "(" + literal(reply.value, '"') + ")");
    }
    if (reply.kind != Reply::Kind::returned) return "gave no readable answer";
    Reader in(reply.value);
    return record.show_result == nullptr ? "returned" : "returned " + record.show_result(in);
}

std::string spell_history(const std::vector<CallRecord>& history) {
    std::string text = history.size() > most_history_shown ? "…; " : "";
    for (std::size_t index = 0; index < history.size(); ++index) {
        if (history.size() - index <= most_history_shown) text += spell_call(history[index]) + "; ";
    }
    return text;
}

}  // namespace

Session& Session::current() {
    static Session session;
    return session;
}

const std::string& Session::call(const char* name, CallRecord record) {
    if (calls_++ > 0 && latest_.show_result == nullptr) history_.push_back(latest_);
    pending_.reset();
    latest_ = std::move(record);
    latest_.reply = send_call(name, latest_.arguments);
    if (latest_.reply.kind == Reply::Kind::returned) return latest_.reply.value;
    if (latest_.reply.kind == Reply::Kind::threw) throw_again(latest_.reply);
    stops_ += latest_.reply.kind == Reply::Kind::ended ? most_stops_a_test : 1;
    throw CallStopped();
}

void Session::reject_reply() {
    latest_.reply.kind = Reply::Kind::stopped;
    throw CallStopped();
}

bool Session::is_exhausted() const { return stops_ >= most_stops_a_test; }

const Evidence& Session::complain(Complaint complaint) {
    if (complaint.got.empty() && calls_ > 0) complaint.got = spell_outcome(latest_);
    return pending_.emplace(Evidence{calls_, spell_history(history_) + spell_call(latest_),
                                     /*unexpected_exception=*/false, std::move(complaint)});
}

Evidence Session::take_evidence(const std::string& message) {
    if (!pending_) {
        const bool answered = latest_.reply.kind == Reply::Kind::returned;
        complain({.detail = answered ? message : ""});
        pending_->unexpected_exception = !answered;
    }
    return *std::exchange(pending_, std::nullopt);
}

}  // namespace harness
