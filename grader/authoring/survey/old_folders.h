#pragma once

#include <map>
#include <optional>

#include "support/files.h"

namespace grader {

/// A course may have one build for all its assignments, in a folder above them.
struct OuterProject {
    fs::path build_file;
    fs::path work;   ///< Like the next, its path from the folder of that file.
    fs::path tests;  ///< Empty if they lie outside it.
};

/// The folders of an assignment that was written for some other way of marking. They may overlap.
struct OldFolders {
    fs::path solution;  ///< May be one file, or empty if the tests are a problem package.
    fs::path tests;
    fs::path starter;  ///< May be empty.
    /// If the work has been copied into a wider folder, with code that it takes from outside: its path there.
    fs::path inner;
    /// What lies outside these folders, and their build may need. Each is under its path from the old work,
    /// such as "../common.mk".
    std::map<fs::path, fs::path> neighbours;
    /// If that wider folder stands for the project whose build makes the work.
    std::optional<OuterProject> project;

    /// Whether one folder holds both the solution and the tests.
    bool is_flat() const;

    /// Whether the tests lie at the top of the solution or of the starter, among programs that are no tests.
    bool tests_share_a_folder() const;
    /// Where the tests lie within the solution or the starter: "tests", or empty if they are at its top or
    /// apart.
    fs::path tests_within_work() const;
};

}  // namespace grader
