#pragma once

#include <mutex>
#include <string>

#include "cohort/export/tally.h"
#include "cohort/store/results_folder.h"
#include "score/student_score.h"

namespace grader {

/// Writes all that follows from a class's records: the pages and the sheets. It rewrites nothing that is up
/// to date.
class Publisher {
public:
    /// Its arguments must outlive it.
    Publisher(const ResultsFolder& folder, ClassFile& file, const ScoringBasis& basis);

    /// Writes one student's pages. A student with no record, who is on no roster and in no download, gets no
    /// row. It may be called from many threads.
    void add(const StoredRecord& stored);

    /// Writes the class's files, and the class file last.
    ClassSummary finish();

private:
    std::string stamp_for(const StoredRecord& stored, const StudentScore& score) const;
    void tie_new_adjustments(const StudentScore& score);
    void remove_pages_not_in(const ClassSummary& summary) const;
    void write_reviews(ClassSummary& summary);

    const ResultsFolder& folder_;
    ClassFile& file_;
    const ScoringBasis& basis_;
    std::string class_digest_;  ///< Of what every student's page depends on.
    std::mutex mutex_;
    Tally tally_;
};

/// The page that goes back to a student: for all parts, or only for `part`.
std::string feedback_for(const Record& record, const ScoringBasis& basis, const ClassFile& file,
                         const std::string& part = "");

}  // namespace grader
