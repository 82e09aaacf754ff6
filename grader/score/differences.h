#pragma once

#include "model/difference.h"
#include "score/score.h"

namespace grader {

/// Of observations in which every test was also run plainly. It does not say whether review is needed.
Comparison compare_with_plain(const Assignment& assignment, const Observations& seen);

}  // namespace grader
