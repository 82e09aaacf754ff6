#pragma once

#include "authoring/survey/old_folders.h"

// Many assignments take a harness or part of their build from a folder that the whole course shares.

namespace grader {

/// No neighbour lies more folders than this above the work.
inline constexpr int most_steps_up = 3;

/// For OldFolders::neighbours: what lies as far up as the builds and the #include lines reach, and is named
/// in them.
std::map<fs::path, fs::path> neighbours_of(const OldFolders& folders);

}  // namespace grader
