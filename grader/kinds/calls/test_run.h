#pragma once

#include <map>
#include <memory>
#include <optional>

#include "harness/complaint.h"
#include "kinds/calls/call_history.h"
#include "kinds/calls/call_worker.h"
#include "run/failures.h"

namespace grader {

/// Relays the calls of one test, and keeps its most telling failure.
class TestRun {
public:
    /// `worker` is the one that the test before this left, if it left one. Starting a worker costs more than
    /// most tests do, so a test that passes leaves its own where the code keeps no state. A `skipped` test
    /// makes no call.
    TestRun(const Runner& runner, const PlannedTest& test, Launcher& launcher,
            std::unique_ptr<CallWorker>& worker, bool skipped);

    harness::Reply call(const std::string& name, const std::string& arguments);
    /// Shrinking only improves the report. It gets a budget of its own, and running out of that costs
    /// nothing.
    void start_shrinking();
    void fail(harness::Evidence evidence);

    TestOutcome finish(bool skipped_itself, FailureWriter& writer);

private:
    bool may_leave_worker() const;
    void dismiss_worker();
    void write_leak(FailureWriter& writer);
    void write_failure(FailureWriter& writer);
    std::vector<MadeCall> calls_to_repeat(int number) const;

    const Runner& runner_;
    Launcher& launcher_;
    std::unique_ptr<CallWorker>& worker_;
    Budget budget_;
    bool skipped_;
    bool is_shrinking_ = false;
    bool has_kept_objects_ = false;
    int calls_ = 0;
    int out_of_time_at_ = 0;   ///< The number of that call, or 0.
    int latest_answered_ = 0;  ///< The number of the latest CALL that reached a worker.
    std::string latest_question_;

    const Refusal* refusal_ = nullptr;
    std::map<int, std::string> outputs_;  ///< By the number of the call, as are the deaths.
    std::map<int, Death> deaths_;
    std::map<int, std::vector<std::uint64_t>> throws_;
    CallHistory history_;
    std::optional<harness::Evidence> evidence_;
    TestOutcome outcome_;
};

}  // namespace grader
