#pragma once

#include <optional>
#include <string>

#include "model/assignment.h"
#include "run/frame_socket.h"
#include "sandbox/process.h"

namespace grader {

/// A running suite program. It is the course's own code, so it is not confined, and its failure is a Fault.
class TestProgram {
public:
    TestProgram(const std::vector<std::string>& command, const Assignment& assignment);

    /// Its next message, or nothing once it has ended well. Throws InputError if it reads a file whose
    /// correction would go unnoticed.
    std::optional<std::string> receive();
    void send(std::string_view message) { link_.send(message, supervisor_); }

private:
    void check_file(const fs::path& file) const;

    const Assignment& assignment_;
    Capture output_{2048};
    Ends socket_;
    Process process_;
    Supervisor supervisor_;
    FrameSocket link_;
};

/// The names of the visible tests and then of the hidden, whatever order the linker gave them: a time-out
/// skips the tests after it, and a student can learn only from a visible one. Neither list is empty.
std::vector<std::vector<std::string>> in_running_order(const std::vector<PlannedTest>& tests);

std::vector<std::string> command_to_run(const fs::path& test_program, const std::vector<std::string>& names);

}  // namespace grader
