#pragma once

#include <set>

#include "course/files.h"
#include "kinds/suite/framework.h"

// Reads the files of an assignment that was written for some other way of marking.

namespace grader {

/// All that is worth copying from a folder, less what belongs to `others` inside it. The installed GoogleTest
/// is always used, so a copy of that is left behind too. `option` is the one that named the folder.
FolderContents files_in(const fs::path& folder, const char* option, const std::vector<fs::path>& others);

/// A copy of a framework that came with the assignment.
bool is_framework_copy(const fs::path& name);

/// Whether it has tests for GoogleTest, Catch2 or doctest.
bool has_tests(const std::string& code);

/// As the #include lines spell them.
std::set<std::string> names_included_by(const FolderContents& files);

/// Throws InputError, naming `folder`, if they use several, or one that the grader cannot run.
Framework framework_of(const FolderContents& tests, const fs::path& folder);

}  // namespace grader
