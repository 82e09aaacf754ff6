#pragma once

#include "analysis/graph/graph.h"

namespace grader {

/// Whether no call of the unit's code can leave anything behind for a later one. In doubt, it can.
bool is_stateless(const Graph& graph);

/// Whether each variable of the student's starts with a value. In doubt, one does not.
bool sets_every_value(const Graph& graph);

}  // namespace grader
