#pragma once

#include <string>

#include "authoring/kit/kit.h"
#include "course/files.h"

namespace grader {

/// Adds a file. Throws InputError if the kit has one at that path already.
void add_file(Kit& kit, PackedFile file);

/// A file on disk, as it will be at `path` in a kit.
PackedFile packed_as(const fs::path& file, const std::string& path);

/// The files of the starter, through any links, less litter and build folders that the scheme does not name.
std::vector<fs::path> starter_files(const Assignment& assignment);

/// The files of the starter and of the course's tests/, through any links, less those of other assignments.
std::vector<fs::path> files_a_checker_may_load(const Assignment& assignment);

/// Relative to the course's root. It starts with ".." if the file lies outside.
fs::path path_in_course(const fs::path& file, const Assignment& assignment);

bool has_kind(const Assignment& assignment, QuestionKind kind);

/// The text of a tests/course.toml.
std::string course_file(const Course& course, bool is_kit);

}  // namespace grader
