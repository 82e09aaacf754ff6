#pragma once

#include <functional>

#include "course/table.h"
#include "model/assignment.h"

namespace grader {

/// Reads one [[part.question]], with its criteria. `so_far` has the earlier ones.
using QuestionReader = std::function<Question(const Table& table, const Assignment& so_far)>;

/// Reads and validates tests/ID/marks.toml. Throws InputError, with the file and line at fault.
Assignment read_scheme(const Course& course, const std::string& id, const QuestionReader& read_question);

/// No question may have such an id.
bool is_column_of_gradebook(const std::string& id);

}  // namespace grader
