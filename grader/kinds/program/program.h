#pragma once

#include "model/assignment.h"

// A question about a whole program, which is run on cases. A contest is such a question that takes one file,
// in C++ or Perl, compares its output exactly, and may rank it by size.

namespace grader {

const Kind& program_kind();

}  // namespace grader
