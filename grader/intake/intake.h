#pragma once

#include <string>
#include <vector>

#include "intake/entries/entry.h"
#include "model/assignment.h"
#include "model/submission.h"
#include "support/errors.h"
#include "support/files.h"

namespace grader {

/// What was handed in cannot be read at all: it is damaged, encrypted or past a limit.
class Unreadable : public InputError {
public:
    using InputError::InputError;
};

/// Finds, cleans and names the assignment's files in a folder, an archive or a single file, and changes
/// nothing there. A file that is not found is left out of the result, so it may hold none.
Submission take_in(const fs::path& handed_in, const Assignment& assignment);

/// The same for one student's share of a larger download.
Submission take_in(std::vector<Entry> handed_in, const Assignment& assignment);

/// The ids of the assignments of which it holds the most files: one, unless there is a tie or none.
std::vector<std::string> assignments_held(const fs::path& handed_in,
                                          const std::vector<Assignment>& assignments);
std::vector<std::string> assignments_held(std::vector<Entry> handed_in,
                                          const std::vector<Assignment>& assignments);

/// `file` and, however indirectly, the student's headers that it may include.
std::vector<std::string> files_used_by(const Submission& submission, const std::string& file);

}  // namespace grader
