#pragma once

#include <clang/Frontend/CompilerInstance.h>

#include "analysis/plugin/places.h"

namespace grader {

/// Turns on the default warnings, -Wall and -Wextra, with none as an error. `is_clear` becomes true as the
/// unit starts, and false if the student's code has something that only clang-tidy's guard can see through: a
/// pragma, a line marker, code that is left out, or a header of its own.
void screen_warnings(clang::CompilerInstance& compiler, Places& places, bool& is_clear);

}  // namespace grader
