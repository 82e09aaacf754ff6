#pragma once

#include "authoring/survey/survey.h"

namespace grader {

/// A harness that lies in the solution must not be taken for the students' work, or they could replace it.
/// This adds it to the starter, so that it is given. It is a header that only test programs include, and
/// whose macros make their checks or whose code prints their verdicts, with the files that come with it.
void give_harness(const Survey::Files& tests, Survey& found);

}  // namespace grader
