#pragma once

#include <optional>

#include "model/assignment.h"
#include "support/files.h"

// Everything here throws InputError, with the file and line at fault.

namespace grader {

/// The course in a folder that holds tests/course.toml, or in a student's kit.
Course load_course(const fs::path& folder);

/// The folder of the nearest course at or above `start`.
std::optional<fs::path> nearest_course(const fs::path& start);

/// The course in `named`; if that is empty, the nearest at or above the current folder, or the installed one.
Course find_course(const fs::path& named);

}  // namespace grader
