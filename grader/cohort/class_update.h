#pragma once

#include <functional>
#include <mutex>

#include "cohort/class_change.h"
#include "cohort/export/publisher.h"
#include "cohort/store/mark_history.h"

namespace grader {

/// Tells the user how a run ended.
using Announce = std::function<void(const ClassSummary&)>;

/// Carries a change out, for `mark` and `merge` alike. Wherever it is killed, no decision is lost, and each
/// loss is announced by this run or the next. Its arguments must outlive it. Students may be handled in
/// parallel.
class ClassUpdate {
public:
    /// Writes nothing.
    ClassUpdate(const ResultsFolder& folder, ClassChange& change);

    const ScoringBasis& basis() const { return basis_; }
    /// The decisions that the change supersedes or withdraws, in words.
    const std::vector<std::string>& lost_decisions() const { return lost_decisions_; }
    /// The ids that the student had before this change.
    std::vector<std::string> former_ids(const std::string& id) const;

    /// Saves the decisions, and marks the folder as unfinished. Only the first call does anything.
    void begin();
    /// With what is stored under the student's former ids.
    StoredRecord record(const std::string& id) const;
    /// Stores the record if it has changed, and writes the student's pages.
    void complete(StoredRecord& stored, bool changed);
    /// Writes the class's files, and then announces them.
    ClassSummary finish(const std::vector<std::string>& parts, const Announce& announce);

private:
    void start_history();
    void move_history_to_new_ids();

    const ResultsFolder& folder_;
    ClassChange& change_;
    ScoringBasis basis_;
    Publisher publisher_;
    std::multimap<std::string, std::string> former_ids_;
    std::vector<std::string> lost_decisions_;
    std::once_flag begun_;
    std::vector<std::string> untold_;  ///< The losses that the folder lists.

    std::mutex mutex_;  ///< For what follows, and the log.
    MarkHistory history_;
    std::optional<MarkHistory> history_found_;  ///< Worked out for a folder that had none, and not yet saved.
    std::set<std::string> completed_;
    std::set<std::string> falls_;
};

/// Takes each part of `other` that is newer than the record's own. Work is never replaced by the lack of it.
/// Returns whether some part of `other` differs from what was kept.
bool take_newer_parts(Record& record, Record other);

}  // namespace grader
