#pragma once

namespace grader {

/// From now on, all that goes to the standard streams is also told as an event, with the stack that printed
/// it. So the grader can tell a test's lines from a student's.
void tell_what_is_printed();

bool is_told(const void* stream);

/// `freopen` for such a stream, on which the C library's would crash.
void* reopen_told(const char* path, const char* mode, void* stream);

}  // namespace grader
