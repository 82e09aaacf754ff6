#pragma once

#include "compile/workbench.h"
#include "explain/clues.h"

namespace grader {

/// Compiles a recipe that has been built once more, for the catalogue's warnings and patterns. It builds
/// nothing, so it cannot change a mark, and a unit that the compiler gives up on only has no clues.
Clues search_for_clues(Workbench bench, Recipe recipe);

}  // namespace grader
