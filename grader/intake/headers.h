#pragma once

#include <map>
#include <string>
#include <vector>

#include "intake/entries/entry.h"
#include "model/assignment.h"
#include "model/submission.h"

namespace grader {

/// Adds the student's own files that the `chosen` ones include, however indirectly. Each gets one key, and an
/// #include that would not lead to that key is rewritten, on its own line, so that it does.
void add_own_headers(const std::map<std::string, const Entry*>& chosen, const std::vector<Entry>& entries,
                     const Assignment& assignment, Submission& submission);

}  // namespace grader
