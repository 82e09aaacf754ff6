#pragma once

#include <functional>
#include <vector>

#include "model/decision_log.h"

// Sheets say how things should be. These work out the decisions that make them so, still to be stamped.

namespace grader {

/// The rows that change something, and a withdrawal of each standing adjustment that has no row and that
/// `is_covered` says the sheets speak for. What was decided at a desk gives way only to a row that is new.
std::vector<Decision> adjustments_to_record(const std::vector<Decision>& rows, const DecisionLog& log,
                                            const std::function<bool(const Decision&)>& is_covered);

/// Whether the row was applied once, and the last word on its matter has since been said at a desk.
bool is_outdated_by_desk(const Decision& row, const DecisionLog& log);

/// Of several on one matter, the last counts. A roster that is silent about an extension leaves it standing.
std::vector<Decision> extensions_to_record(const std::vector<Decision>& more_time, const DecisionLog& log);

}  // namespace grader
