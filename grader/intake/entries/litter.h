#pragma once

#include <string_view>

// A path here is relative, and ends in a slash if it is a folder.

namespace grader {

/// What an operating system, an editor or version control leaves behind, and all beneath it.
bool is_litter(std::string_view path);

/// Litter, or a folder that a build or a package manager fills.
bool is_litter_or_built(std::string_view path);

}  // namespace grader
