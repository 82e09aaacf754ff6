#pragma once

#include "authoring/survey/old_build.h"

namespace grader {

/// Those of the `archived` units that a linker would take for the `linked` ones. It compiles only those that
/// name something which is still missing, so a large project costs little.
std::vector<RecordedUnit> needed_among(std::vector<RecordedUnit> archived,
                                       const std::vector<RecordedUnit>& linked, const OldBuild& build);

}  // namespace grader
