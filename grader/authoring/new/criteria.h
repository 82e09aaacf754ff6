#pragma once

#include <set>
#include "authoring/new/seen_tests.h"

namespace grader {

/// An id that is made of this name, and is not yet among the `taken`, to which it is added.
std::string new_id(const std::string& name, std::set<std::string>& taken);

/// Gives the question a criterion for each of these tests, which is worth its weight or else one mark.
void add_criteria(const std::vector<PlannedTest>& tests, const std::vector<SeenTest>& seen,
                  const Assignment& assignment, DraftQuestion& question);

}  // namespace grader
