#pragma once

#include "support/files.h"

namespace grader {

/// The folders of an assignment that was written for some other way of marking. They may overlap.
struct OldFolders {
    fs::path solution;  ///< May be one file, or empty if the tests are a problem package.
    fs::path tests;
    fs::path starter;  ///< May be empty.

    /// Whether one folder holds both the solution and the tests.
    bool is_flat() const;
    /// Where the tests lie within the solution or the starter: "tests", or empty if they are at its top or
    /// apart.
    fs::path tests_within_work() const;
};

}  // namespace grader
