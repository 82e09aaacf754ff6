#pragma once

#include <optional>
#include <string>

#include "analysis/rules/storage.h"

namespace grader {

/// What a function changes beyond its own variables, itself or through what it calls. Printing to a standard
/// stream is no change.
std::vector<Storage> changes_made_by(const Node& function, const Graph& graph);

/// Names something that outlives a callable and that `function`, one of its bodies, changes: "'sum'".
std::optional<std::string> outer_change(const clang::Expr& callable, const Node& function,
                                        const Graph& graph);

}  // namespace grader
