#pragma once

#include "compile/salvage/salvage.h"

namespace grader {

/// Builds the units of a program, or of a student's own tests, with salvage. `salvaged` is set to what is
/// left of them.
Built build_whole_files(Workbench& bench, const Recipe& recipe, Salvaged& salvaged);

}  // namespace grader
