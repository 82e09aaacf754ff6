#pragma once

#include "model/record.h"

namespace grader {

/// Empty if the student has no such file in that part.
std::string text_of_file(const Record& record, const std::string& part, const std::string& file);

/// What a comment's `work` holds.
std::string digest_of_file(const std::string& text);

/// The comments among a student's standing decisions, placed in their code as it is now.
std::vector<LineComment> comments_on(const Record& record, const std::vector<Decision>& decisions);

}  // namespace grader
