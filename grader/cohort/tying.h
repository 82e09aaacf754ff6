#pragma once

#include "cohort/store/results_folder.h"

// A row of a sheet may not say which work it is about, or what its marker saw, and no decision before schema
// 3 says the latter. These fill that in, once.

namespace grader {

/// Before anything is marked again: a marker can only have seen what the folder holds.
void tie_to_stored_results(DecisionLog& log, const ResultsFolder& folder, const ClassFile& file);

/// Afterwards: whatever is still untied is about the record as it now is.
void tie_to_record(DecisionLog& log, const Record& record, const ScoringBasis& basis);

}  // namespace grader
