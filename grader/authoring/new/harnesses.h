#pragma once

#include "authoring/survey/survey.h"
#include "kinds/options.h"

namespace grader {

/// What judges a test program that prints no line for each check, and has no file of what it is to print.
enum class LastJudge : std::uint8_t {
    exit_code,
    output_with_solution,  ///< For when no fault has made one of them fail.
};

/// Runs each home-made test program of the `drafted` assignment with the solution, to see how it gives its
/// verdicts. There is then a question for each way, and the survey's tests have the outputs that are
/// expected.
void recognise_harnesses(const Assignment& drafted, const GradingOptions& options, LastJudge last_judge,
                         Survey& found);

}  // namespace grader
