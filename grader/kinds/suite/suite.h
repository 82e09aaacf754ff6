#pragma once

#include "model/assignment.h"

// A question that is tested by a linked suite: an ordinary file of tests that includes the student's header.

namespace grader {

const Kind& suite_kind();

}  // namespace grader
