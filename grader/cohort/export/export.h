#pragma once

#include <string>

#include "cohort/store/results_folder.h"

namespace grader {

/// The options of `grader export`.
struct ExportRequest {
    std::string results;
    std::string platform;  ///< "moodle" or "canvas".
    std::string sheet;
    std::string out;
    std::string part;
    std::string column;
    bool allow_open_reviews = false;
};

/// Fills in a copy of the platform's sheet and zips the feedback beside it. Returns an account for the user.
/// Throws InputError, having written nothing, at open reviews, edits that were not applied, or a mark above
/// the sheet's maximum.
std::string export_marks(const ExportRequest& request, const Say& say);

}  // namespace grader
