#pragma once

#include "pipeline/context.h"

namespace grader {

/// Marks a question that a whole program answers.
Verdict mark_program(const Context& context, const Submission& submission, const Question& question);

}  // namespace grader
