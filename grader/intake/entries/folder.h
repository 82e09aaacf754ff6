#pragma once

#include <vector>

#include "intake/entries/entry.h"

namespace grader {

/// The entry for one thing on disk, labelled `path`. A link is not followed.
Entry entry_on_disk(const fs::path& file, std::string_view path);

/// The entries at any depth below a folder, less those that hold no work. No file is opened.
/// Throws Unreadable past the limit on entries, which litter and build folders do not count towards.
std::vector<Entry> list_folder(const fs::path& folder);

}  // namespace grader
