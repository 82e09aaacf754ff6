#pragma once

#include "authoring/survey/old_build.h"

namespace grader {

/// Completes the survey of an assignment whose `tests` are code. It records the `build` if that is not given.
void survey_suites(const Survey::Files& tests, const OldFolders& folders, const SurveyOptions& options,
                   Survey& found, std::optional<OldBuild> build = std::nullopt);

}  // namespace grader
