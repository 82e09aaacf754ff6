#pragma once

#include <memory>
#include <string>

#include "desk/desk.h"

namespace grader {

/// Serves a desk on 127.0.0.1, from threads of its own, to whoever has its address and to nobody else.
class DeskServer {
public:
    /// Port 0 is any that is free. The desk must outlive it. Throws InputError if the port cannot be had.
    static DeskServer start(Desk& desk, int port);
    DeskServer(DeskServer&&) noexcept;
    ~DeskServer();

    /// It holds the key.
    std::string address() const;
    /// Leads to the address, once. It is for a browser's command line, which other users of the machine can
    /// read.
    std::string ticket() const;

private:
    class Listener;
    explicit DeskServer(std::unique_ptr<Listener> listener);

    std::unique_ptr<Listener> listener_;
};

}  // namespace grader
