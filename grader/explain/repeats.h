#pragma once

#include "model/result.h"

namespace grader {

/// Marks each lost criterion whose fault an earlier one has, and drops each clue that is given earlier, so
/// that every format tells of a fault once. It goes only by what a student may see.
void mark_repeats(Result& result);

}  // namespace grader
