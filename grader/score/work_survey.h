#pragma once

#include "score/student_score.h"

namespace grader {

/// What is so of a student's work, whatever has been decided about its marks.
struct WorkSurvey {
    std::vector<PartScore> parts;                         ///< With only their timing.
    std::map<std::string, std::vector<Review>> concerns;  ///< By part.
    /// By each subject that an adjustment can have, the digest of the work that it would be about.
    std::map<std::string, std::string> digests;
};

WorkSurvey survey_work(const ScoringBasis& basis, const Record& record);

/// For a caller that scores the same work again and again. No change to a rubric outdates a survey.
StudentScore score_student(const ScoringBasis& basis, const Record& record, const WorkSurvey& survey);

}  // namespace grader
