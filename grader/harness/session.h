#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/complaint.h"
#include "harness/reply.h"
#include "harness/wire.h"

namespace harness {

/// Ends a test whose call brought no answer.
struct CallStopped {};

/// Carries a call to the student's code. The main program that the suite is linked with defines it.
Reply send_call(const char* name, const std::string& arguments);

/// Says that the test has failed, and now only looks for a smaller case. The main program defines it too.
void announce_shrinking();

/// A call as it was made. It is spelled out only if a failure needs it.
struct CallRecord {
    const char* shown = "";
    std::string arguments{};
    std::vector<std::string> (*show_arguments)(Reader&) = nullptr;
    std::string (*show_result)(Reader&) = nullptr;  ///< Null for a call without a result.
    Reply reply{};
};

/// What the running test has asked of the student's code, so that a failure can retell it.
class Session {
public:
    static Session& current();

    /// Makes the call and returns its encoded result. Throws what the student's code threw, or CallStopped.
    const std::string& call(const char* name, CallRecord record);
    /// Notes that the latest result could not be decoded, and throws CallStopped.
    [[noreturn]] void reject_reply();

    const Reply& latest_reply() const { return latest_.reply; }
    /// Whether more calls would be a waste: the grader has ended the test, or workers keep dying.
    bool is_exhausted() const;
    /// Starts a property's next case, which owes nothing to the calls before it.
    void forget_history() { history_.clear(); }

    /// The complaint about the latest call. It is kept for the failure that GoogleTest is about to hear of.
    const Evidence& complain(Complaint complaint);
    void keep(Evidence evidence) { pending_ = std::move(evidence); }
    /// The kept complaint or, if a plain assertion failed, one made of its message.
    Evidence take_evidence(const std::string& message);

private:
    CallRecord latest_;
    std::vector<CallRecord> history_;  ///< Calls without a result, which must have changed some state.
    std::optional<Evidence> pending_;
    int calls_ = 0;
    int stops_ = 0;
};

}  // namespace harness
