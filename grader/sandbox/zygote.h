#pragma once

#include <functional>
#include <string>
#include <vector>

#include "sandbox/bubblewrap.h"
#include "sandbox/process.h"

// Starting a sanitized program costs several times as much as forking one. So a zygote, which never runs
// a student's code and holds no secret, is started once and forks each worker. It has one child at a time.

namespace grader {

/// The grader's end. Every failure is a Fault.
class Zygote {
public:
    /// The program must call serve_as_zygote.
    explicit Zygote(const Launch& launch);

    /// Forks a confined child with these descriptors. It may have one writable folder, which it starts in.
    pid_t start_child(const Policy& policy, const std::vector<std::string>& arguments,
                      const std::vector<int>& descriptors);
    /// Kills the child, unless it has already ended, and says how it ended.
    Exit stop_child();

private:
    template <typename Answer>
    Answer ask(const std::vector<std::string>& words, const std::vector<int>& descriptors);

    Ends socket_;
    Capture errors_;
    Process process_;
    FileView view_;
    std::vector<fs::path> viewed_;  ///< What it holds, if it can be used again.
};

/// What each child does with its arguments, once it is confined.
struct ChildSteps {
    Role role = Role::worker;  ///< The likeliest, whose filter is compiled once for all of them.
    /// Runs none of the student's code, so a Fault that it throws can be believed, and reaches the grader.
    std::function<void(const std::vector<std::string>&)> prepare;
    std::function<int(const std::vector<std::string>&)> run;
};

/// The zygote's end: returns when the grader has gone. Every child starts from the same memory, with
/// `stack_bytes` of stack whatever the machine's own limit is.
void serve_as_zygote(const ChildSteps& steps);

}  // namespace grader
