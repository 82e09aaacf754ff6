#pragma once

#include <map>

#include "kinds/suite/framework.h"
#include "model/assignment.h"
#include "support/files.h"

namespace grader {

/// The folders of an assignment that was written for some other way of marking. They may overlap.
struct OldFolders {
    fs::path solution;
    fs::path tests;
    fs::path starter;  ///< May be empty.
};

/// What they hold, sorted into the places that it has in a course.
struct Survey {
    using Files = std::map<std::string, std::string>;

    Files solution;
    Files starter;
    Files tests;  ///< Each under visible/ or hidden/.
    std::vector<std::string> sources;
    std::vector<std::string> given;
    std::vector<std::string> include;
    Framework framework = Framework::exit_code;
    std::vector<std::string> suites;  ///< None for a program, whose tests are cases.
    /// Programs in the folder of tests that were taken to be the solution's own, and no tests.
    std::vector<std::string> own_programs;
};

/// Only reads. Throws InputError if it finds no tests, or no code for the student to write.
Survey survey(const OldFolders& folders);

}  // namespace grader
