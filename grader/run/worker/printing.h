#pragma once

#include <string_view>

namespace grader {

/// From now on, all that goes to the standard streams is also told as an event, with the stack that printed
/// it. So the grader can tell a test's lines from a student's.
void tell_what_is_printed();

/// For what reaches those descriptors in another way. It does nothing until that has been called.
void tell_printed(std::string_view text);

bool is_told(const void* stream);

/// `freopen` for such a stream, on which the C library's would crash.
void* reopen_told(const char* path, const char* mode, void* stream);

}  // namespace grader
