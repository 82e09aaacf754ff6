#pragma once

#include "compile/salvage/salvage.h"
#include "kinds/context.h"

namespace grader {

/// A library that exports the solution's version of this one question, and nothing else.
fs::path solution_library(const Question& question, Context& context);

/// The student's text with their versions of some questions blanked, and the solution's declared before the
/// first mention of each.
Texts with_stand_ins(const Salvaged& salvaged, const std::vector<const Question*>& stand_ins);

}  // namespace grader
