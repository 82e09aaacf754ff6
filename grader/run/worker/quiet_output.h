#pragma once

namespace grader {

/// Makes the standard streams, C's and C++'s, unbuffered, and drops all but their first few kilobytes
/// without a system call. So what was printed survives a crash, and printing costs a student no time.
void quieten_output();

/// Passes on the end of what was dropped, and allows the first few kilobytes again for the next call.
void end_output_of_call();

}  // namespace grader
