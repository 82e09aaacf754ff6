#pragma once

#include "model/observations.h"

// How the builds of one target come to be seen as one.

namespace grader {

/// Leaves out of what a further build showed all that is known already. Each build judges must-use on all the
/// builds so far, so this also withdraws from `known` such a finding that no longer holds.
void reconcile(Observations& known, Observations& more);

/// For a build with a hidden test in it: that can quote the test, and its run can spell out an input.
void hide(Observations& seen);

/// Adds what is seen of the same questions in another build.
void merge_into(Observations& known, Observations more);

}  // namespace grader
