#pragma once

#include "analysis/plugin/facts/written.h"

namespace grader {

/// A sighting of "uninitialised_read" for each local variable of the function that is read before it has a
/// value. It costs next to nothing unless some variable is declared without one, so every compile asks.
void add_uninitialised_reads(const clang::FunctionDecl& function, Places& places,
                             std::vector<Sighting>& sightings);

}  // namespace grader
