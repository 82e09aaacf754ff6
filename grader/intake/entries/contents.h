#pragma once

#include <string>
#include <vector>

#include "intake/entries/entry.h"

namespace grader {

/// Everything that a student may have meant to hand in, in order of path. Archives are replaced by what they
/// hold, unless files with all the `wanted` names lie above anything that could be in them. A course's own
/// folders are left out. Throws Unreadable if there are too many entries.
std::vector<Entry> contents_of(std::vector<Entry> entries, const std::vector<std::string>& wanted);

/// The same for a folder, an archive or a single file. Throws Unreadable if it is past a limit.
std::vector<Entry> contents_of(const fs::path& handed_in, const std::vector<std::string>& wanted);

/// Whether work may be packed in this file, going by its content.
bool is_archive_of_work(const Entry& entry);

}  // namespace grader
