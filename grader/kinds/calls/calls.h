#pragma once

#include "model/assignment.h"

// A question about one function, which the tests reach through CALLs, from a process of their own.

namespace grader {

const Kind& calls_kind();

}  // namespace grader
