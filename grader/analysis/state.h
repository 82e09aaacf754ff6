#pragma once

#include "analysis/graph/graph.h"

namespace grader {

/// Whether no call of the unit's code can leave anything behind for a later one. In doubt, it can.
bool is_stateless(const Graph& graph);

}  // namespace grader
