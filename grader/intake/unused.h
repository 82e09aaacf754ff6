#pragma once

#include "intake/rivals.h"

namespace grader {

/// Lists the source files that the submission was not made from, and names in a note those that lie among the
/// work. A copy of what was marked or handed out is passed over, and so is a tool's or a library's code.
void note_unused_sources(const std::vector<Entry>& entries, const Rivals& rivals,
                         const Assignment& assignment, Submission& submission);

}  // namespace grader
