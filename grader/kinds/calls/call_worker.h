#pragma once

#include <optional>
#include <string>
#include <variant>

#include "harness/reply.h"
#include "run/frame_socket.h"
#include "run/launcher.h"
#include "run/runner.h"
#include "run/worker/protocol.h"
#include "sandbox/steward.h"

namespace grader {

/// One worker that serves calls, under one budget for all those of a test.
class CallWorker {
public:
    CallWorker(Launcher& launcher, const Runner& runner, Budget budget);

    /// After a Death, the worker is of no further use.
    std::variant<harness::Reply, Death> call(const std::string& name, const std::string& arguments);
    /// What it printed during the latest call.
    const std::string& output() const { return printed_; }
    /// Of the latest call that was answered.
    const Trace& trace() const { return trace_; }
    /// The encoded Leak, once a test is over, on a budget of its own. Nothing if the worker did not survive
    /// it.
    std::optional<std::string> search_for_leaks();
    /// Adds the student's functions that ran in the latest call, and while the code was loaded, and what the
    /// sandbox refused them.
    void add_traces(const std::string& question, TestOutcome& outcome);
    /// Whether it has left no file, holds next to no more memory than when it started, and never has. What it
    /// has been through then makes no difference to another test.
    bool is_as_good_as_new() const;
    /// Starts another test's budget.
    void renew(Budget budget);
    /// Ends the worker, if it is still alive. It may turn out to have overrun its memory between two looks.
    std::optional<Death> dismiss();
    /// All that it has taken. This ends it.
    double cpu_seconds() { return stop().cpu_seconds; }

private:
    std::optional<std::string> exchange(const std::string& name, const std::string& arguments);
    std::optional<std::string> receive(Trace& trace);
    Death bury();
    const Exit& stop();

    const Runner& runner_;
    Budget budget_;
    ScratchFolder folder_;
    Steward steward_{folder_.path()};
    Capture output_{4096};
    Capture report_;
    Ends socket_;
    Process process_;
    Supervisor supervisor_;
    FrameSocket link_;
    bool loaded_ = false;
    long memory_when_loaded_mb_ = 0;
    std::optional<long> memory_at_end_mb_;  ///< Before any search for leaks.
    std::optional<Exit> exit_;
    std::string printed_;
    Trace trace_;
    Trace trace_at_start_;
};

}  // namespace grader
