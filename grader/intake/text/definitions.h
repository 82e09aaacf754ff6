#pragma once

#include <string>
#include <string_view>
#include <vector>

// What a source file seems to define, going by its tokens, so that it need not compile.

namespace grader {

/// Each name that is followed by a pair of brackets, and then by a brace before any semicolon. It may list
/// too many, such as `if`.
std::vector<std::string> functions_defined_in(std::string_view text);

/// Whether both seem to define a function of one name, other than `main` or an operator.
bool share_a_definition(std::string_view one, std::string_view other);

}  // namespace grader
