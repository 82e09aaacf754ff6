#pragma once

#include "compile/recipe.h"

namespace grader {

/// The reports of a recipe's units, which all compiled, as if they were one. What a question reaches is
/// followed from unit to unit by the USRs of the definitions.
Compilation joined_reports(const Recipe& recipe, const std::vector<Compilation>& reports);

}  // namespace grader
