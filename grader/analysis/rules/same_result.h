#pragma once

#include <cstdint>

#include "analysis/graph/graph.h"

namespace grader {

/// What a function returns on every path.
enum class SameResult : std::uint8_t {
    varies,  ///< Or it cannot be told.
    nothing,
    constant,
    argument,  ///< One of its own arguments, unchanged.
};

SameResult same_result_of(const Node& function, const Graph& graph);

}  // namespace grader
