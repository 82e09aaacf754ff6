#pragma once

#include "authoring/survey/survey.h"

namespace grader {

/// Completes the survey of an assignment whose `tests` are code.
void survey_suites(const Survey::Files& tests, const OldFolders& folders, const SurveyOptions& options,
                   Survey& found);

}  // namespace grader
