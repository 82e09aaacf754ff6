#pragma once

#include "ast/graph/graph.h"

namespace grader {

/// Whether the value of an expression makes no difference: it is dropped at once, or kept in a local
/// variable that nothing reads.
bool is_discarded(const Site& site, const Graph& graph);

}  // namespace grader
