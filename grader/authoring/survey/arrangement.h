#pragma once

#include <vector>

#include "authoring/survey/old_folders.h"

// How the old folders may fit together, in the scratch copy where the course's build is run.

namespace grader {

/// Where the folders go within the scratch copy.
struct Arrangement {
    fs::path work;
    fs::path tests;
    fs::path parent;  ///< A folder above both of the old ones, whose build files go to the top.
};

/// The likeliest is the first.
std::vector<Arrangement> arrangements_of(const OldFolders& folders);

/// Those that are run one after another, by where they will lie in the copy.
using BuildFiles = std::vector<fs::path>;

/// The ways to build the course, with the outermost first. A Makefile among the tests follows the work's,
/// whose products it may need. Where the old folders have no build at their top, it is that of the solution's
/// parts.
std::vector<BuildFiles> builds_of(const OldFolders& folders, const Arrangement& arrangement);

/// Copies a folder's files, or one file, into `copy`. What an earlier build left stays behind, since it would
/// keep the next from compiling anything.
void lay_over(const fs::path& old, const fs::path& copy);

/// Lays the solution and the tests over the starter, in a new folder within `parent`, and returns that. Their
/// neighbours go beside and above it.
fs::path lay_out_project(const OldFolders& folders, const Arrangement& arrangement, const fs::path& parent);

}  // namespace grader
