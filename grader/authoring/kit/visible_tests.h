#pragma once

#include "authoring/kit/kit.h"

namespace grader {

/// Adds the scheme, the visible tests, all that they include, and the list of each linked suite's tests.
/// Throws InputError if a visible test includes a file that students may not have.
void add_visible_tests(Kit& kit, const Assignment& assignment);

}  // namespace grader
