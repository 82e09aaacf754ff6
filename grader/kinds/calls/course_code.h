#pragma once

#include "kinds/context.h"

// The course's side of the calls. Each function throws InputError if that is at fault.

namespace grader {

/// The calls files, and the suites that use them, which are all that no other kind of question has claimed.
std::vector<CourseSource> sources_for_calls(const Context& context);

/// The CALLs of the questions in one of the student's files, as the preprocessor finds them.
std::vector<Call> calls_of(const std::string& header, Context& context);

/// The GoogleTest program with all the suites that make calls.
fs::path program_that_calls(Context& context);

}  // namespace grader
