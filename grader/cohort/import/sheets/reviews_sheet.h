#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/class_summary.h"
#include "model/decision_log.h"

namespace grader {

/// The reason in a row that nobody has decided yet. Without it, an unedited row would clear its review.
inline constexpr std::string_view undecided_reason = "TODO";

/// A file of adjustments to edit: a row to fill in for each subject that has an open review, and then one for
/// each other subject that a sheet has decided. Unedited, it decides nothing.
std::string reviews_csv(const GradebookLayout& layout, const std::vector<StudentScore>& rows,
                        const DecisionLog& log);

/// Reads into the adjustment what reviews_csv wrote in the column `work`.
void read_work_cell(const std::string& cell, Decision& adjustment);

}  // namespace grader
