#pragma once

#include "authoring/survey/old_build.h"

namespace grader {

/// For the starter and for the solution, the nearest above it whose build names the way down to it or to the
/// tests, or adds folders by a variable. None if one of the old folders has a build that stands alone, unless
/// both are for CMake, whose inner projects take the outer one's settings.
std::vector<OuterProject> projects_around(const OldFolders& folders);

/// For OldFolders::neighbours: all the rest of the project.
std::map<fs::path, fs::path> rest_of(const OuterProject& project, const OldFolders& folders);

/// Drops what the project's build makes for other assignments.
void keep_own_programs(const OuterProject& project, OldBuild& build);

}  // namespace grader
