#pragma once

#include "model/assignment.h"

// A question for which the student writes the tests, and earns marks for the planted bugs that they catch.

namespace grader {

const Kind& own_tests_kind();

}  // namespace grader
