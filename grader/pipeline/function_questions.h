#pragma once

#include "pipeline/context.h"

namespace grader {

/// Marks questions about functions. They are in the scheme's order, and include all that they build on.
Verdict mark_functions(const Context& context, const Submission& submission,
                       const std::vector<const Question*>& questions);

}  // namespace grader
