#pragma once

#include <mutex>
#include <optional>

#include "support/descriptor.h"
#include "toolchain/toolchain.h"

namespace grader {

/// An empty workbench, in which a compiler loads the prelude and then waits as a zygote. Every path that it
/// is given is relative, so each child, which starts in a real workbench, finds that one's files. Safe to use
/// from many threads.
class WaitingRoom {
public:
    /// How to start one with this command, which names no input, output or plugin's arguments. Each child
    /// compiles the adapter, and takes the plugin's arguments and then the file for its object.
    Launch launch_of(const Words& command, const fs::path& prelude);

private:
    std::mutex mutex_;
    std::optional<ScratchFolder> folder_;
    /// Clang knows files by their inodes, so that of its input must never pass to a student's file.
    Descriptor input_;
};

}  // namespace grader
