#pragma once

#include <string>
#include <string_view>
#include <vector>

// What a source file seems to define, going by its outline, so that it need not compile.

namespace grader {

/// The name of each function with a body, members included, and of each variable that holds a lambda. Sorted.
std::vector<std::string> functions_defined_in(std::string_view text);

/// Whether one name is in both lists, other than that of `main` or an operator.
bool share_a_function(const std::vector<std::string>& names, const std::vector<std::string>& others);

/// The same for the functions that two texts seem to define.
bool share_a_definition(std::string_view one, std::string_view other);

}  // namespace grader
