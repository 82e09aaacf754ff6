#pragma once

#include <string>

#include "cohort/import/sheets/csv.h"
#include "model/class_summary.h"

namespace grader {

/// The gradebook's columns of marks, from the first question to the total, and one student's cells in them.
Cells mark_headings(const GradebookLayout& layout);
Cells mark_cells(const StudentScore& row);

std::string gradebook_csv(const ClassSummary& summary);
std::string leaderboard_csv(const ClassSummary& summary);

}  // namespace grader
