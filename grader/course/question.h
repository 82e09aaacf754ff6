#pragma once

#include "course/table.h"
#include "model/assignment.h"

namespace grader {

/// One [[part.question]] of any kind, with its criteria. `so_far` has the earlier ones. Throws InputError.
Question read_question(const Table& table, const Assignment& so_far);

}  // namespace grader
