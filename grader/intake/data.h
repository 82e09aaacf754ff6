#pragma once

#include "intake/entries/entry.h"
#include "model/assignment.h"
#include "model/submission.h"

namespace grader {

/// Adds the files that lie with tests of the student's own, and that are no code. Those that the tests name
/// come first, and a note asks for review if one of them is past the limits.
void add_data(const std::vector<Entry>& entries, const Assignment& assignment, Submission& submission);

}  // namespace grader
