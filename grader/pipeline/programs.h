#pragma once

#include "pipeline/context.h"

namespace grader {

/// Builds and runs a contest entry: the first of the target's files that the student has written.
Observations observe_program(Context& context, const Submission& submission, const Target& target);

}  // namespace grader
