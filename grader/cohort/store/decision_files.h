#pragma once

#include "cohort/store/results_folder.h"
#include "model/decision_log.h"

// The folder decisions/ has a file for each batch of decisions, named by its time and its content. No file is
// ever removed, and a decision in one is only ever completed. Desks write theirs without the folder's lock,
// so those lie apart, in decisions/desk/, where no run clears away a file that is half written.

namespace grader {

/// In no order.
std::vector<fs::path> decision_files(const ResultsFolder& folder);

/// As they are written, so only load_decisions reads an older schema rightly. Throws InputError.
std::vector<Decision> decisions_in(const fs::path& file);

/// Whether some file has an older schema, from which loading and saving the log migrates it.
bool has_older_decisions(const ResultsFolder& folder);

/// With those that an older class file holds. Throws InputError.
DecisionLog load_decisions(const ResultsFolder& folder);

/// New decisions of one time, all or none of them.
void save_batch(const ResultsFolder& folder, const std::vector<Decision>& batch);

/// Brings the folder's files up to date, and then adds the batches that it lacks. The oldest goes first, so
/// that a run that is killed leaves a log that once was whole.
void save_decisions(const ResultsFolder& folder, const DecisionLog& log);

/// The present, or a little after the log's last entry if that is later. An empty `by` means the user.
Stamp stamp_after(const DecisionLog& log, const std::string& by);

}  // namespace grader
