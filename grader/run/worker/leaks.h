#pragma once

#include "run/worker/protocol.h"

// LeakSanitizer stops the process with ptrace, which the sandbox forbids. So the worker lists allocations
// itself, and asks AddressSanitizer which of them are still live and where each was made.

namespace grader {

/// Lists every allocation from now on.
void track_allocations();

/// Stops tracking. A block has leaked if `library` had a hand in allocating it, and no chain of pointers
/// leads to it from any static or thread-local variable.
Leak find_leaks(const std::string& library);

/// The same for a program that is ending without a return from main, on the thread that called main from
/// `outer_frame`. What its local variables lead to has not leaked yet.
Leak find_leaks_at_exit(const std::string& library, const void* outer_frame);

}  // namespace grader
