#pragma once

#include <string>

#include "model/assignment.h"
#include "model/result.h"

namespace grader {

/// How a program's output differs from the expected one, with its input drawn or quoted.
Failure compare_output(const Question& question, const std::string& input, const std::string& expected,
                       const std::string& output);

}  // namespace grader
