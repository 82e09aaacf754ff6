#pragma once

#include <functional>
#include <mutex>
#include <string>
#include <vector>

#include "sandbox/bubblewrap.h"
#include "sandbox/process.h"

// Starting a compiler or a sanitized program costs several times as much as forking one. So a zygote, which
// never reads a student's code and holds no secret, is started once and forks a confined child for each job.

namespace grader {

/// The grader's end. Safe to use from many threads. Every failure is a Fault.
class Zygote {
public:
    /// The program must call serve_as_zygote.
    explicit Zygote(Launch launch);

    /// Forks a confined child with these descriptors, which must not outlive this. It may have one writable
    /// folder, which it starts in.
    Process start_child(const Policy& policy, const std::vector<std::string>& arguments,
                        const std::vector<int>& descriptors);
    /// Returns once the program has loaded all that it needs.
    void wait_until_ready() { stop_child(-1); }
    bool has_gone() const;

private:
    Exit stop_child(pid_t child);
    template <typename Answer>
    Answer ask(const std::vector<std::string>& words, const std::vector<int>& descriptors);

    std::string name_;
    Ends socket_;
    Capture errors_;
    Process process_;
    std::mutex asking_;
    FileView view_;
    std::vector<fs::path> viewed_;  ///< What it holds, if it can be used again.
};

/// What a child does with its arguments once it is confined, before the grader hears that it is ready. It
/// must run none of the student's code, so that a Fault which it throws can be believed.
using Preparation = std::function<void(const std::vector<std::string>&)>;

/// The zygote's end. It returns in each child, with that child's arguments, and every child starts from the
/// same memory. The zygote itself exits when the grader has gone. `likeliest` is the role whose filter is
/// compiled once for all the children.
std::vector<std::string> serve_as_zygote(Role likeliest, const Preparation& prepare);

}  // namespace grader
