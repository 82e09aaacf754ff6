#pragma once

#include <vector>

#include "analysis/graph/reach.h"
#include "model/analysis.h"

// What the grader needs to know to build the rest of a file when some of it is broken.

namespace grader {

/// The name in each of the student's functions and variables that is reached, in source order.
std::vector<Location> definitions_in(const Reach& reach, const StudentCode& student);

/// Those of the `startup` walks that do their work when the code is loaded, and not in the compiler.
std::vector<StartupCode> startup_code(const std::vector<Reach>& startup, const StudentCode& student);

/// The USRs of the functions and variables that are reached, and that another unit of the student's may
/// define.
std::vector<std::string> needs_of(const Reach& reach);

/// Each use, by the student's code or by one of `entries`, of something that would fail to link.
std::vector<UndefinedUse> undefined_uses(const Graph& graph, const Nodes& entries);

}  // namespace grader
