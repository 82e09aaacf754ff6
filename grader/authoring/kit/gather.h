#pragma once

#include <string>

#include "authoring/kit/kit.h"
#include "course/files.h"

namespace grader {

/// Adds a file. Throws InputError if the kit has one at that path already.
void add_file(Kit& kit, PackedFile file);

/// A file on disk, as it will be at `path` in a kit.
PackedFile packed_as(const fs::path& file, const std::string& path);

/// The text of a tests/course.toml.
std::string course_file(const Course& course);

}  // namespace grader
