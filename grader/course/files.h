#pragma once

#include <map>
#include <vector>

#include "model/assignment.h"
#include "support/files.h"

namespace grader {

/// The files below one of a course's folders, wherever its links lead, less what file managers and tools
/// leave behind. A link that leads nowhere is among them, so that it is found when it is read.
std::vector<fs::path> course_files_below(const fs::path& folder);

/// By the path within a folder.
using FolderContents = std::map<std::string, std::string>;

FolderContents contents_of_folder(const fs::path& folder);

/// The files of the starter, through any links, less litter and build folders that the scheme does not name.
std::vector<fs::path> starter_files(const Assignment& assignment);

/// The files of the starter and of the course's tests/, through any links, less those of other assignments.
std::vector<fs::path> files_a_checker_may_load(const Assignment& assignment);

/// Relative to the course's root. It starts with ".." if the file lies outside.
fs::path path_in_course(const fs::path& file, const Assignment& assignment);

/// Whether the path's own name puts it in the folder, wherever any links on the way lead.
bool is_named_within(const fs::path& path, const fs::path& folder);

}  // namespace grader
