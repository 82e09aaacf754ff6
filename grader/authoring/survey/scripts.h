#pragma once

#include "authoring/survey/old_folders.h"
#include "authoring/survey/survey.h"

// A course's scripts, which its build may never name.

namespace grader {

/// Those at the top of the folder that are named for testing, checking or grading.
std::vector<fs::path> testing_scripts_in(const fs::path& folder);

/// Tells the author of each, and of GitHub Classroom's settings, since they may hold points of their own.
void note_scripts(const OldFolders& folders, Survey& found);

/// Has the build files and scripts below that folder call each tool by its name alone, as gcc for
/// /usr/bin/gcc, so that they find its stand-in.
void drop_paths_of_tools(const fs::path& copy);

}  // namespace grader
