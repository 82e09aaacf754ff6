#pragma once

#include <string>
#include <vector>

namespace grader {

/// The names of the parameters in a declaration such as "int f(int size, const Row& row)".
/// Throws std::invalid_argument, with the cause, if it does not declare `function` or leaves one unnamed.
std::vector<std::string> parameter_names(const std::string& signature, const std::string& function);

}  // namespace grader
