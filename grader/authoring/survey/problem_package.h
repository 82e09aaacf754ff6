#pragma once

#include "authoring/survey/survey.h"

// A problem in Kattis's package format: problem.yaml, data/, submissions/ and perhaps an output validator.
// Each function throws InputError for what cannot be marked as the package asks.

namespace grader {

/// The package that `tests` is, or whose data/ it is.
std::optional<fs::path> problem_package_at(const fs::path& tests);

/// `given`, unless that is empty or the package's own folder of answers. Then it is the first accepted one in
/// C++ or C.
fs::path solution_of_package(const fs::path& package, const fs::path& given);

/// Gives the survey its cases, its checker, and one question that has no sources yet.
void survey_package(const fs::path& package, Survey& found);

}  // namespace grader
