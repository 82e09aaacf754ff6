#pragma once

#include <set>
#include <string>
#include <vector>

#include "model/class_summary.h"
#include "model/decision_log.h"

namespace grader {

/// The rows of all the files, less those that decide nothing. A row that repeats an earlier decision word for
/// word is about the same work as that was, and has seen no more. Throws InputError, naming the row, or both
/// of two that disagree.
std::vector<Decision> read_adjustments(const std::vector<std::string>& files, const GradebookLayout& layout,
                                       const std::set<std::string>& students, const DecisionLog& log);

/// Why the adjustment does not fit the assignment, or nothing.
std::string why_not_valid(const Decision& adjustment, const GradebookLayout& layout);

}  // namespace grader
