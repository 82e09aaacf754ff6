#pragma once

#include <string>
#include <vector>

#include "support/files.h"

namespace grader {

/// Writes a small, complete assignment into the course at `root`, which is started if it is not yet one.
/// Returns the files written, relative to `root`. It replaces nothing, and leaves nothing if it fails.
std::vector<fs::path> write_new_assignment(const fs::path& root, const std::string& name);

}  // namespace grader
