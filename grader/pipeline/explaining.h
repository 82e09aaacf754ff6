#pragma once

#include "pipeline/context.h"

namespace grader {

/// Adds explanations and clues to what was seen of one build. Unless a test failed, or the code reads an
/// uninitialised variable, there is nothing to add and nothing is compiled.
Observations explained(Context& context, Observations seen, const Recipe& built, bool reads_uninitialised);

}  // namespace grader
