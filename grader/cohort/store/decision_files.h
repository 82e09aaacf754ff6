#pragma once

#include "cohort/store/results_folder.h"
#include "model/decision_log.h"

// The folder decisions/ has a file for each batch of decisions, named by when it was made. No file is ever
// removed, and no decision in one is changed.

namespace grader {

/// With those that an older class file holds. Throws InputError.
DecisionLog load_decisions(const ResultsFolder& folder);

/// The oldest batch first, so that a run that is killed leaves a log that once was whole.
void save_decisions(const ResultsFolder& folder, const DecisionLog& log);

/// The present, or just after the log's last entry if a clock has gone back. An empty `by` means the user.
Stamp stamp_after(const DecisionLog& log, const std::string& by);

}  // namespace grader
