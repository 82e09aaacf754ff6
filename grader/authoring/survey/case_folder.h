#pragma once

#include "authoring/survey/old_build.h"

namespace grader {

/// For tests that are the inputs and outputs of the work's own programs. If there are several programs, each
/// gets a question with all the cases, and the survey `is_unsure_of_cases`.
void survey_cases(Survey::Files cases, const OldFolders& folders, const std::optional<OldBuild>& build,
                  Survey& found);

/// The rest of that, for a survey that already has its cases and its one question, and has no build.
void survey_program(const OldFolders& folders, Survey& found);

}  // namespace grader
