#pragma once

#include "authoring/new/seen_tests.h"

namespace grader {

/// Gives the question a criterion for each of these tests, which is worth its weight, its score or else one
/// mark.
void add_criteria(const std::vector<PlannedTest>& tests, const std::vector<SeenTest>& seen,
                  const Assignment& assignment, DraftQuestion& question);

}  // namespace grader
