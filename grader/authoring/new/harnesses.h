#pragma once

#include "authoring/survey/survey.h"
#include "kinds/options.h"

namespace grader {

/// Runs each home-made test program of the `drafted` assignment with the solution. Those that print a line
/// for each check then go into questions with `lines`, one for each shape of line. Returns the expected
/// outputs that it finds for the others.
OutputFiles recognise_harnesses(const Assignment& drafted, const GradingOptions& options, Survey& found);

}  // namespace grader
