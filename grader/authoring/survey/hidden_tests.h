#pragma once

#include "course/files.h"

// Which of an old assignment's tests students must not get. A doubt hides a test, and `new` says which it
// hid.

namespace grader {

/// Whether a folder on the path has hidden, private or secret in its name, and no later one is called
/// visible, public or sample.
bool is_in_hidden_folder(const fs::path& file);

/// Likewise for a suite or a case, whose own name decides if no folder does.
bool is_named_hidden(const fs::path& test);

/// What to put before a path within the folder of tests, so that the folder's own name counts: "hidden", or
/// nothing. The folders above it count too, as far as they are not also above the solution.
fs::path secrecy_of_folder(const fs::path& tests, const fs::path& solution);

/// Adds to hidden/ a copy of each file of visible/ that a hidden one includes by a path from its own folder.
void copy_headers_for_hidden_tests(FolderContents& tests);

}  // namespace grader
