#pragma once

#include <string>
#include <vector>

#include "score/score.h"

namespace grader {

/// A submission's result, for one part or, with none named, for all.
Result assemble(const Assignment& assignment, const Submission& submission, const Observations& seen,
                const Score& score, const std::string& part);

}  // namespace grader
