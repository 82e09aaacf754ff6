#pragma once

#include <string>

#include "model/class_summary.h"
#include "support/files.h"

namespace grader {

/// A row that a dry run would change.
struct Move {
    StudentScore before;
    StudentScore after;
};

struct MarkOutcome {
    ClassSummary summary;     ///< After a dry run, only its layout, strays, warnings and losses.
    std::vector<Move> moves;  ///< By id, and only after a dry run.
    std::size_t students = 0;
    std::size_t regraded = 0;
    std::size_t faults = 0;
};

/// What a run ends with: a small class's marks, who needs a look, and where the results are.
std::string closing_text(const ClassSummary& summary, const fs::path& out);

/// What a dry run ends with: whose marks would move, and by how much.
std::string dry_run_text(const MarkOutcome& outcome);

}  // namespace grader
