#pragma once

#include <map>
#include <string>

#include "cohort/export/grade_sheet.h"
#include "cohort/store/results_folder.h"
#include "support/zip.h"

namespace grader {

/// Students' feedback, under the names by which a platform finds their work.
struct FeedbackFiles {
    std::vector<PackedFile> pages;
    std::vector<std::string> left_out;  ///< Those for whom the platform would take no file.
};

/// For the students of `rows`, on `part` or, if that is empty, on all parts. A team gets one page.
FeedbackFiles feedback_files(const std::map<std::string, GradeRow>& rows, const std::string& platform,
                             const std::string& part, const ResultsFolder& folder, const ClassFile& file,
                             const ScoringBasis& basis);

}  // namespace grader
