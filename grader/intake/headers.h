#pragma once

#include <vector>

#include "intake/choice.h"
#include "model/assignment.h"
#include "model/submission.h"

namespace grader {

/// Adds the student's own files that the chosen ones include, however indirectly, to both the submission and
/// the `choices`. Each gets one key, and an #include that would not lead to that key is rewritten, on its own
/// line, so that it does.
void add_own_headers(std::vector<Choice>& choices, const std::vector<Entry>& entries,
                     const Assignment& assignment, Submission& submission);

}  // namespace grader
