#pragma once

#include <string>
#include <vector>

#include "pipeline/context.h"

namespace grader {

/// Joins the verdicts on a submission into its result, for one part or, with none named, for all.
Result assemble(const Context& context, const Submission& submission, const std::vector<Verdict>& verdicts,
                const std::string& part);

}  // namespace grader
