#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "support/descriptor.h"

namespace grader {

/// The two ends of a connection between the grader and a child.
struct Ends {
    Descriptor ours;
    Descriptor theirs;
};

/// A pair of local sockets; `type` is SOCK_STREAM or SOCK_SEQPACKET.
Ends connected_sockets(int type);

/// A descriptor from which a child reads these bytes and then the end of input.
Descriptor input_of(std::string_view bytes);

/// A copy whose number lies above any that a child is given. Negative if there is no room for one.
int spare_copy(int descriptor);

/// The grader's end of something that a child writes to, and that must be attended to while it runs.
class Channel {
public:
    virtual ~Channel() = default;

    /// Negative once every writer has gone.
    virtual int descriptor() const = 0;
    /// Takes what is waiting, and never waits itself.
    virtual void drain() = 0;
};

/// A pipe that keeps the start and the end of what a child writes, however much that is.
class Capture : public Channel {
public:
    explicit Capture(std::size_t keep = 1 << 16);

    /// The child's end. Close it once the child has its copy.
    Descriptor& theirs() { return ends_.theirs; }
    int descriptor() const override { return ends_.ours.get(); }
    void drain() override;
    /// What was kept since the last take.
    std::string take();

private:
    void shorten_tail();

    Ends ends_;
    std::size_t keep_;
    std::string head_;
    std::string tail_;
    bool cut_ = false;
};

}  // namespace grader
