#pragma once

#include "authoring/survey/survey.h"
#include "kinds/options.h"

namespace grader {

/// Runs each home-made test program of the `drafted` assignment with the solution, to see how it gives its
/// verdicts. There is then a question for each way, and the survey's tests have the outputs that are
/// expected. The `idle` programs, named by their paths in the folder of tests, have been seen to pass
/// whatever the work does. They must print what they print with the solution.
void recognise_harnesses(const Assignment& drafted, const GradingOptions& options,
                         const std::vector<std::string>& idle, Survey& found);

}  // namespace grader
