#pragma once

namespace grader {

/// Unwinds the stack after Ctrl-C, so that children and scratch folders go. It is no std::exception,
/// so that code which records a failure and carries on does not catch it.
struct Interrupted {
    int signal = 0;
};

/// From now on SIGINT, SIGTERM and SIGHUP are remembered and not fatal, and SIGPIPE is ignored.
void catch_interrupts();

/// Anything that waits or runs long calls this often.
void throw_if_interrupted();

}  // namespace grader
