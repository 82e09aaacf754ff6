#pragma once

#include "authoring/new/adopt.h"
#include "model/observations.h"

namespace grader {

/// Marks the starter and a few mutants, to see that the tests can fail, and notes the criteria that the
/// starter earns.
void try_faulty_work(const GradingOptions& options, const Effort& of_solution, Adopted& adopted);

}  // namespace grader
