#pragma once

#include "run/runner.h"

namespace grader {

/// What the build showed of the questions, and what the outcomes of the runnable tests add to it. What only
/// a hidden test added is marked as hidden.
Observations observed(const Runner& runner, const TestOutcomes& outcomes);

}  // namespace grader
