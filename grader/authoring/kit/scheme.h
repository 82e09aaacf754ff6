#pragma once

#include <string>
#include <vector>

#include "kinds/kit_needs.h"

// The scheme in a students' kit, which says nothing of the hidden tests.

namespace grader {

/// With only the patterns and suites of the `visible` tests, and only the criteria that have some of those.
/// Throws InputError if that leaves a question with no test.
Assignment without_hidden_tests(Assignment assignment, const std::vector<PlannedTest>& visible);

/// The text of marks.toml, cut down to the criteria, patterns, suites and given files that `kept` still has.
/// It has no comments, and no name of a planted bug.
std::string scheme_text(const Assignment& kept, const KitNeeds& needs);

/// Whether marks.toml lists this file of the starter under `given` by its own name, and not by its folder's.
bool is_given_by_name(const std::string& name, const Assignment& assignment);

}  // namespace grader
