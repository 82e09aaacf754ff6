#pragma once

#include <string>
#include <vector>

#include "analysis/graph/graph.h"

// How a way through the graph is told to a student. Only their own code is named, and a lambda goes by the
// name of whatever it is written in.

namespace grader {

/// The names along a path, without repeats: {"answer", "helper"}.
std::vector<std::string> names_along(const Nodes& path);

/// Where a path ends: "helper", or "the initialiser of table".
std::string end_of(const Nodes& path);

/// How `chain`'s first name gets to the end of a path: ", which answer calls through other". Empty if the
/// chain has no second name.
std::string way_along(const Nodes& path, const std::vector<std::string>& chain);

/// Where a path ends, and how `chain`'s first name gets there: "helper, which answer calls through other".
std::string retold(const Nodes& path, const std::vector<std::string>& chain);

}  // namespace grader
