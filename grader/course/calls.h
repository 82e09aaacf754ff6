#pragma once

#include <string>
#include <vector>

#include "model/assignment.h"

namespace grader {

/// Gives each function question the CALLs that its calls file declares for it.
void attach_calls(Assignment& assignment);

/// The names of the parameters in a declaration such as "int f(int size, const Row& row)".
/// Throws std::invalid_argument, with the cause, if it does not declare `function` or leaves one unnamed.
std::vector<std::string> parameter_names(const std::string& signature, const std::string& function);

}  // namespace grader
