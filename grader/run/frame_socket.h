#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sandbox/supervisor.h"

namespace grader {

/// The grader's end of a socket that carries frames. It waits only under a supervisor.
class FrameSocket {
public:
    explicit FrameSocket(Descriptor socket) : socket_(std::move(socket)) {}

    /// False if the other end has gone or overrun.
    bool send(std::string_view message, Supervisor& supervisor);
    /// Nothing if the other end has gone or overrun. Throws harness::Garbled for a frame past `largest`.
    std::optional<std::string> receive(Supervisor& supervisor, std::size_t largest);

private:
    Descriptor socket_;
    std::string received_;
};

}  // namespace grader
