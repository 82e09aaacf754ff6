#pragma once

#include "analysis/rules/algorithms.h"
#include "analysis/rules/rules.h"

namespace grader {

/// Whether all that the algorithm writes goes to temporaries, or to local variables that nothing can read
/// afterwards, not even through the iterator that it returns.
bool is_output_unread(const AlgorithmCall& algorithm, const Site& call, const Unit& unit);

}  // namespace grader
