#pragma once

#include "course/table.h"
#include "model/assignment.h"

namespace grader {

Question read_function_question(const Table& table, const Assignment& so_far);

/// tests/ID/STEM_calls.h, for the student's file STEM.h.
fs::path calls_file_for(const std::string& header, const Assignment& assignment);

}  // namespace grader
