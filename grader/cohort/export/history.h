#pragma once

#include <string>
#include <vector>

#include "cohort/store/mark_history.h"

// What has happened to a student's marks, and to the decisions about them, in words.

namespace grader {

/// Adds the student's marks to their history if those, or the work, have changed. If a mark has fallen,
/// returns a line that says so.
std::string note_marks(StudentHistory& history, const Record& record, const StudentScore& score,
                       const GradebookLayout& layout, const Stamp& stamp);

/// The same for a student who no longer has a row.
std::string note_departure(StudentHistory& history, const std::string& id, const Stamp& stamp);

/// A line for each decision that stood in `before`, and that `after` has changed or withdrawn.
std::vector<std::string> decisions_lost(const DecisionLog& before, const DecisionLog& after);

/// The oldest first, with times on the term's clock, or else in UTC.
std::vector<HistoryLine> history_lines(const std::vector<Decision>& decisions, const StudentHistory& history,
                                       const std::optional<Term>& term);

/// What `grader history` prints: for one student, or for all if `id` is empty. Throws InputError.
std::string history_text(const ResultsFolder& folder, const std::string& id);

}  // namespace grader
