#pragma once

#include <string>
#include <string_view>
#include <vector>

// What a source file seems to define, going by its outline, so that it need not compile.

namespace grader {

/// The name of each function with a body, members included, and of each variable that holds a lambda. Sorted.
std::vector<std::string> functions_defined_in(std::string_view text);

/// Whether both seem to define a function of one name, other than `main` or an operator.
bool share_a_definition(std::string_view one, std::string_view other);

}  // namespace grader
