#pragma once

#include "compile/workbench.h"
#include "explain/clues.h"

namespace grader {

/// Compiles a recipe that has been built once more, for the catalogue's warnings and patterns. It builds
/// nothing, so it cannot change a mark, and a unit that the compiler gives up on only has no clues.
Clues search_for_clues(Workbench bench, Recipe recipe);

struct WatchedBuild {
    Clues clues;
    std::optional<Built> built;  ///< Nothing if the compiler or the linker gave up.
};

/// The same compile, which also makes a twin of the `usual` build that tells the watcher all that it does.
WatchedBuild build_to_watch(Workbench bench, const Recipe& recipe, const Built& usual);

}  // namespace grader
