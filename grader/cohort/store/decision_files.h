#pragma once

#include "cohort/store/results_folder.h"
#include "model/decision_log.h"

// The folder decisions/ has a file for each batch of decisions, named by when it was made. No file is ever
// removed, and no decision in one is changed. Desks write theirs without the folder's lock, so those lie
// apart, in decisions/desk/, where no run clears away a file that is half written.

namespace grader {

/// In no order.
std::vector<fs::path> decision_files(const ResultsFolder& folder);

/// Throws InputError.
std::vector<Decision> decisions_in(const fs::path& file);

/// With those that an older class file holds. Throws InputError.
DecisionLog load_decisions(const ResultsFolder& folder);

/// Decisions of one time, all or none of them.
void save_batch(const ResultsFolder& folder, const std::vector<Decision>& batch);

/// The oldest batch first, so that a run that is killed leaves a log that once was whole.
void save_decisions(const ResultsFolder& folder, const DecisionLog& log);

/// The present, or just after the log's last entry if a clock has gone back. An empty `by` means the user.
Stamp stamp_after(const DecisionLog& log, const std::string& by);

}  // namespace grader
