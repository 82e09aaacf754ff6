#pragma once

#include "authoring/new/adopt.h"
#include "kinds/context.h"
#include "model/observations.h"

// What a run of the solution under the rough scheme, which has one criterion for each question, says of the
// final one.

namespace grader {

/// Returns whether it changed a setting, after which the solution must be run again.
bool revise_by_solution(const Observations& seen, Survey& found);

/// Gives each question its criteria, and drops one that has no marks.
void settle_criteria(const Result& result, const Assignment& rough, Adopted& adopted);

/// Those that the files hold, and that the framework does not run.
void note_tests_left_out(const Assignment& assignment, Adopted& adopted);

/// The files NAME.exit of the cases that say nothing of an exit code, and that the solution fails only by its
/// own. It remarks on them.
std::vector<fs::path> exits_to_accept(const Result& result, Context& context, Adopted& adopted);

}  // namespace grader
