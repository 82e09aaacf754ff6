#pragma once

#include <optional>
#include <string>

#include "run/frame_socket.h"
#include "sandbox/process.h"

namespace grader {

/// A running suite program. It is the course's own code, so it is not confined, and its failure is a Fault.
class TestProgram {
public:
    explicit TestProgram(const std::vector<std::string>& command);

    /// Its next message, or nothing once it has ended well.
    std::optional<std::string> receive();
    void send(std::string_view message) { link_.send(message, supervisor_); }

private:
    Capture output_{2048};
    Ends socket_;
    Process process_;
    Supervisor supervisor_;
    FrameSocket link_;
};

}  // namespace grader
