#pragma once

#include <functional>
#include <optional>

#include "similarity/code/syntax.h"

// Takes out the code that makes no difference, so that padding hides nothing.

namespace grader {

/// Removes the statements that never run, and those whose only effect is on variables that nothing reads.
/// Returns them.
std::vector<Syntax> prune_statements(ParsedCode& code);

/// Whether the compiler found that some question reaches a function. Nothing for a file that it did not
/// judge.
using CompilersView = std::function<std::optional<bool>(const Definition&)>;

/// The functions that the compiler found reached and that no others name, so that the tests must call them.
/// Ask before pruning, which leaves unnamed what only idle statements call.
std::set<std::string> called_by_tests(const ParsedCode& code, const CompilersView& is_reached);

/// Removes the definitions that the `entrances` do not lead to by name, or that the compiler found unreached,
/// and returns them. A file with no function that is reached stays whole, unless the compiler judged it.
std::vector<Definition> prune_definitions(ParsedCode& code, std::set<std::string> entrances,
                                          const CompilersView& is_reached);

}  // namespace grader
