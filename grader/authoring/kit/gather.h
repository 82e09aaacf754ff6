#pragma once

#include <functional>
#include <string>

#include "authoring/kit/kit.h"

namespace grader {

/// Adds a file. Throws InputError if the kit has one at that path already.
void add_file(Kit& kit, PackedFile file);

/// Adds the files below `folder` under `prefix`, if their paths within it are `wanted`.
/// Editors' litter and build folders are left out.
void add_folder(Kit& kit, const fs::path& folder, const std::string& prefix,
                const std::function<bool(const fs::path&)>& wanted = {});

/// The text of a tests/course.toml.
std::string course_file(const Course& course, bool is_kit);

}  // namespace grader
