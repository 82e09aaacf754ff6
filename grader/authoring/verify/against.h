#pragma once

#include "cohort/import/downloads/download.h"
#include "pipeline/grader.h"

namespace grader {

struct ComparedWork {
    std::string student;
    Comparison comparison;
    std::string trouble;  ///< Why it could not be compared, if it could not.
};

/// A class, marked both our way and with a plain build.
struct ComparedClass {
    std::string assignment;
    std::vector<ComparedWork> all;

    /// Whether a difference costs a student marks with nobody told.
    bool has_silent_difference() const;
};

using ShowProgress = std::function<void(std::size_t done, std::size_t count)>;

/// Each student's latest attempt is taken.
ComparedClass compare_class(const Download& download, const Assignment& assignment, GradingOptions options,
                            int jobs, const ShowProgress& show_progress);

}  // namespace grader
