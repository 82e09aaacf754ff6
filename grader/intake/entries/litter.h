#pragma once

#include <string_view>

// A path here is relative, and ends in a slash if it is a folder.

namespace grader {

/// What an operating system, an editor or version control leaves behind, and all beneath it.
bool is_litter(std::string_view path);

/// Litter, or a folder that a build or a package manager fills.
bool is_litter_or_built(std::string_view path);

/// Of all that, what is not named as a source file, a backup of one or an archive is, and so is never read.
bool holds_no_work(std::string_view path);

/// Whether a file's name ends as that of code does, perhaps with ".txt" after it.
bool is_named_as_source(std::string_view name);

/// The name of the file that an editor's backup, such as "list.h~" or "list.h.bak", was made from. Any other
/// name is returned as it is.
std::string_view without_backup_mark(std::string_view name);

/// A file's name less ".zip", ".tar.gz" and the like, in any letter case.
std::string_view without_archive_ending(std::string_view name);

}  // namespace grader
