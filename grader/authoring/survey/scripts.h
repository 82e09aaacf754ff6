#pragma once

#include "authoring/survey/old_folders.h"
#include "authoring/survey/survey.h"

// A course's scripts, which its build may never name.

namespace grader {

/// Those at the top of the folder that are named for testing, checking or grading.
std::vector<fs::path> testing_scripts_in(const fs::path& folder);

bool is_shell_script(const fs::path& file);

/// Tells the author of each, and of GitHub Classroom's settings, since they may hold points of their own.
void note_scripts(const OldFolders& folders, Survey& found);

/// What to add to a refusal, of which one of them may be the cause. Empty if there are none.
std::string hint_about_scripts(const OldFolders& folders);

/// The commands as a recording needs them. They call gcc for /usr/bin/gcc, and so find its stand-in, and
/// they write in `temporary` for /tmp.
std::string made_recordable(const std::string& commands, const fs::path& temporary);

/// Does that to the build files and scripts below `copy`, and gives them the line ends that a shell needs.
void make_recordable(const fs::path& copy, const fs::path& temporary);

}  // namespace grader
