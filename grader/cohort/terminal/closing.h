#pragma once

#include <string>

#include "cohort/runs/mark_class.h"

namespace grader {

/// What a run ends with: a small class's marks, who needs a look, and where the results are.
std::string closing_text(const ClassSummary& summary, const fs::path& out);

/// What a dry run ends with: whose marks would move, and by how much.
std::string dry_run_text(const MarkOutcome& outcome);

}  // namespace grader
