#pragma once

#include <string>

#include "compile/recipe.h"
#include "support/files.h"

namespace grader {

/// The course's files keep their whole paths beneath the adapter's folder, so that they find one another.
inline fs::path staged(const fs::path& file_of_course) {
    return file_of_course.lexically_normal().relative_path();
}

/// The file that is compiled: the student's header, and then the calls, safe from the student's macros.
/// `calls_file` is relative to the adapter's folder.
std::string adapter_text(const Assignment& assignment, const Recipe& recipe, const fs::path& calls_file);

}  // namespace grader
