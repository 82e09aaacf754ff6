#pragma once

#include "cohort/store/results_folder.h"

namespace grader {

/// Brings a class's sheets, pages and history up to date with its decisions, and marks nothing. It may be
/// killed at any point. Returns the warnings. Throws InputError if the last run of marking did not finish.
std::vector<std::string> refresh_class(const ResultsFolder& folder);

}  // namespace grader
