#pragma once

#include "score/student_score.h"

namespace grader {

/// What is so of a student's work, whatever has been decided about its marks.
struct WorkSurvey {
    std::vector<PartScore> parts;  ///< With only their timing.
    std::vector<Review> concerns;
    /// By each subject that an adjustment can have, the digest of the work that it would be about.
    std::map<std::string, std::string> digests;
    /// By each question and criterion that has a mark from the tests, a digest of that mark.
    std::map<std::string, std::string> mark_digests;

    /// It changes whenever there is something else for a marker to see.
    std::string digest_of_all() const;
};

WorkSurvey survey_work(const ScoringBasis& basis, const Record& record);

/// What a Sight holds for a review, or for a mark, that has these words.
std::string digest_for_sight(const std::string& words);

/// What is shown with one subject, at a desk or in its row of a sheet: its own reviews, and its mark.
Sight sight_shown(const WorkSurvey& survey, const StudentScore& score, const std::string& subject);

/// For a row that does not say what its marker saw: all that an adjustment to the subject can settle.
Sight sight_assumed(const WorkSurvey& survey, const GradebookLayout& layout, const std::string& subject);

/// For a caller that scores the same work again and again. No change to a rubric outdates a survey.
StudentScore score_student(const ScoringBasis& basis, const Record& record, const WorkSurvey& survey);

}  // namespace grader
