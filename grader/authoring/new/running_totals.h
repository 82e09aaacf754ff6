#pragma once

#include "authoring/survey/survey.h"
#include "model/observations.h"

namespace grader {

/// A program may print its score so far after each part, and then only the last carries marks. Mutants show
/// that: some lose points before the last score, and none ever gets those back.
void keep_last_of_running_totals(const std::vector<Observations>& of_mutants, DraftQuestion& question);

}  // namespace grader
