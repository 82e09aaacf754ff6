#pragma once

#include <string>
#include <vector>

#include "model/decision_log.h"

// Sheets say how things should be. These work out the decisions that make them so, still to be stamped. Each
// names those that it replaces, which are the ones that stand in the folder that the sheet is given to.

namespace grader {

/// The rows that change something. What was decided at a desk gives way only to a row that is new.
std::vector<Decision> adjustments_to_record(const std::vector<Decision>& rows, const DecisionLog& log);

/// How a row's effect may surprise whoever gave it, worded to follow its place. Empty for most.
std::string warning_about(const Decision& row, const DecisionLog& log);

/// Of several on one matter, the last counts. A roster that is silent about an extension leaves it standing.
std::vector<Decision> extensions_to_record(const std::vector<Decision>& more_time, const DecisionLog& log);

}  // namespace grader
