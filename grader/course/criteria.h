#pragma once

#include "course/table.h"
#include "model/assignment.h"

namespace grader {

/// What may decide a question's criteria.
enum class Judges : std::uint8_t { any, tests_and_marker };

/// Reads each [[criterion]] of the question's table into it. Throws InputError.
void read_criteria(const Table& table, Question& question, Judges judges);

}  // namespace grader
