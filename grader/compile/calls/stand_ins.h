#pragma once

#include "compile/salvage/salvage.h"

namespace grader {

/// The student's text with their versions of some questions blanked, and the solution's declared before the
/// first mention of each.
Texts with_stand_ins(const Salvaged& salvaged, const std::vector<const Question*>& stand_ins);

}  // namespace grader
