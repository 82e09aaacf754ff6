#pragma once

#include "intake/entries/entry.h"
#include "model/assignment.h"
#include "model/submission.h"

namespace grader {

/// Lists the source files that the submission was not made from, and names them in a note. A file that came
/// with the starter and is unchanged is not the student's, and is passed over.
void note_unused_sources(const std::vector<Entry>& entries, const Assignment& assignment,
                         Submission& submission);

}  // namespace grader
