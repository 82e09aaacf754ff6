#pragma once

#include "authoring/survey/survey.h"

namespace grader {

/// The marks.toml of the survey's settings and questions.
std::string draft_scheme(const Survey& found, const Limits& limits);

/// A handout with the headings and marks that the scheme has.
std::string draft_handout(const Assignment& assignment);

}  // namespace grader
