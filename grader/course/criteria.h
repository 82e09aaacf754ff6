#pragma once

#include "course/table.h"
#include "model/assignment.h"

namespace grader {

/// Reads each [[criterion]] of the question's table into it. Throws InputError.
void read_criteria(const Table& table, Question& question);

}  // namespace grader
