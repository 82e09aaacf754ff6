#pragma once

#include "compile/salvage/salvage.h"

namespace grader {

/// Builds the units of a question that is all of its files. `salvaged` is set to what is left of them.
Built build_whole_files(Workbench& bench, const Recipe& recipe, Salvaged& salvaged);

}  // namespace grader
