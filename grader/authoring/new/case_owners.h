#pragma once

#include "authoring/survey/survey.h"
#include "model/result.h"

namespace grader {

/// For a survey that `is_unsure_of_cases`, given the solution's result with one criterion for each question.
/// A case stays with the program that passes it, or with the one of several that passes most. A program that
/// is left with no case is not marked.
void share_out_cases(const Result& result, Survey& found);

}  // namespace grader
