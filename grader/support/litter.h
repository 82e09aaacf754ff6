#pragma once

#include <string_view>

// What is no part of anyone's work. A name here is one step of a path, and may be in any letter case. A path
// is relative, and ends in a slash if it is a folder.

namespace grader {

/// A file or folder that an operating system, an editor or version control makes for its own use. Unlike a
/// backup or a hidden file, it is never a test's data either.
bool is_left_by_a_tool(std::string_view name);

/// The name of the file that an editor's backup, such as "list.h~" or "list.h.bak", was made from. Any other
/// name is returned as it is.
std::string_view without_backup_mark(std::string_view name);

/// Either of those, or a name that starts with a dot. In a course, it is never a test, a case or a bug.
bool is_litter_or_hidden(std::string_view name);

/// A tool's file, a backup, or anything in a tool's folder or a hidden one.
bool is_litter(std::string_view path);

/// Litter, or a folder that a build or a package manager fills.
bool is_litter_or_built(std::string_view path);

/// Anything in a folder that holds only a library's or a tool's code. A student may keep work in "build", but
/// never in "CMakeFiles".
bool is_third_party(std::string_view path);

/// Of litter and build folders, what is not named as a source file, a backup of one or an archive is, and so
/// is never read.
bool holds_no_work(std::string_view path);

}  // namespace grader
