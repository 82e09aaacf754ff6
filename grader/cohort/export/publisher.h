#pragma once

#include <mutex>
#include <string>

#include "cohort/export/tally.h"
#include "cohort/store/results_folder.h"
#include "report/html/pages.h"
#include "score/student_score.h"

namespace grader {

/// Writes all that follows from a class's records: the pages and the sheets. It rewrites nothing that is up
/// to date.
class Publisher {
public:
    /// Its arguments must outlive it.
    Publisher(const ResultsFolder& folder, ClassFile& file, const ScoringBasis& basis);

    /// Writes one student's pages. It may be called from many threads.
    void add(const StoredRecord& stored, StudentScore score, const std::vector<HistoryLine>& history);

    /// Writes the class's files, and the class file last.
    ClassSummary finish(const DecisionLog& log, const std::vector<std::string>& warnings,
                        const std::vector<std::string>& losses);

private:
    std::string stamp_for(const StoredRecord& stored, const StudentScore& score,
                          const std::vector<HistoryLine>& history) const;
    void remove_pages_not_in(const ClassSummary& summary) const;
    /// Replaces the sheets that people may edit. If they have, their version is saved, with a warning.
    void replace_sheets(ClassSummary& summary, const DecisionLog& log);

    const ResultsFolder& folder_;
    ClassFile& file_;
    const ScoringBasis& basis_;
    std::string class_digest_;  ///< Of what every student's page depends on.
    std::mutex mutex_;
    Tally tally_;
};

/// It refers to its arguments.
StudentPage page_about(const Record& record, const StudentScore& score, const ClassFile& file,
                       Audience audience);

/// The page that goes back to a student: for all parts, or only for `part`.
std::string feedback_for(const Record& record, const ScoringBasis& basis, const ClassFile& file,
                         const std::string& part = "");

/// The same for a page that a whole team will read, which shows what markers said of the code,
/// and nothing that is one member's alone.
std::string team_feedback_for(const std::string& team, const Record& record, const ScoringBasis& basis,
                              const ClassFile& file, const std::string& part);

}  // namespace grader
