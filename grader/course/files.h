#pragma once

#include <vector>

#include "support/files.h"

namespace grader {

/// The files below one of a course's folders, wherever its links lead, less what file managers and tools
/// leave behind. A link that leads nowhere is among them, so that it is found when it is read.
std::vector<fs::path> course_files_below(const fs::path& folder);

/// Whether the path's own name puts it in the folder, wherever any links on the way lead.
bool is_named_within(const fs::path& path, const fs::path& folder);

}  // namespace grader
