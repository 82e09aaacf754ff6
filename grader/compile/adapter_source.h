#pragma once

#include <string>

#include "compile/recipe.h"
#include "support/files.h"

namespace grader {

/// The file that is compiled: the student's header, and then the calls, safe from the student's macros.
std::string adapter_text(const Assignment& assignment, const Recipe& recipe, const fs::path& student_folder,
                         const fs::path& calls_file);

}  // namespace grader
