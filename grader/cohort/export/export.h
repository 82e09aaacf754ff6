#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cohort/store/results_folder.h"

namespace grader {

inline const std::vector<std::string> platforms_with_sheets = {"moodle", "canvas", "brightspace"};

/// The options of `grader export`.
struct ExportRequest {
    std::string results;
    std::string platform;  ///< One of platforms_with_sheets.
    std::string sheet;
    std::string out;
    std::string part;
    std::string column;
    bool allow_open_reviews = false;
    std::optional<bool>
        scale;  ///< Whether marks are scaled to the sheet's maximum. Needed if that is not ours.
};

/// Fills in a copy of the platform's sheet and zips the feedback beside it. Returns an account for the user.
/// Throws InputError, having written nothing, at open reviews, edits that were not applied, or a maximum
/// that the marks do not fit.
std::string export_marks(const ExportRequest& request, const Say& say);

}  // namespace grader
