#pragma once

#include <set>
#include <string>
#include <vector>

#include "model/class_summary.h"
#include "model/record.h"
#include "support/files.h"

namespace grader {

/// Throws InputError, naming the row.
std::vector<Adjustment> read_adjustments(const fs::path& file, const GradebookLayout& layout,
                                         const std::set<std::string>& students);

/// Why the adjustment does not fit the assignment, or nothing.
std::string why_not_valid(const Adjustment& adjustment, const GradebookLayout& layout);

/// An adjustment that is given again, word for word, is still about the work that it was about before.
void keep_work_digests(std::vector<Adjustment>& given, const std::vector<Adjustment>& stored);

/// The given adjustments replace the stored ones, so a warning names any that this loses.
void warn_of_dropped(const std::vector<Adjustment>& given, const std::vector<Adjustment>& stored,
                     std::vector<std::string>& warnings);

/// A file of adjustments to edit: a row to fill in for each open review, and then those made so far.
std::string reviews_csv(const std::vector<StudentScore>& rows, const std::vector<Adjustment>& made);

}  // namespace grader
