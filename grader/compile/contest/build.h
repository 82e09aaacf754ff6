#pragma once

#include "compile/workbench.h"

namespace grader {

Recipe recipe_for_entry(const Question& question, const std::string& file, const std::string& text);

/// Builds one file as a whole program, exactly as it stands: with no prelude, no rules and no salvage.
Built build_entry(Workbench bench, const Recipe& recipe);

}  // namespace grader
