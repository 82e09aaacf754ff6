#pragma once

#include "model/assignment.h"
#include "support/files.h"

namespace grader {

/// Whether the file lies, by its path or by where a link leads, among a course's solutions, hidden tests,
/// known-wrong submissions or planted bugs.
bool is_secret(const fs::path& file, const Assignment& assignment);

/// A copy of a test framework, which is nobody's secret.
bool is_vendored_framework(const fs::path& file);

/// The solution's versions of the files that make up one answer. One that it leaves as the starter has it is
/// no secret, so long as the answer is in another.
std::vector<fs::path> secrets_of_solution(const Assignment& assignment,
                                          const std::vector<std::string>& files);

}  // namespace grader
