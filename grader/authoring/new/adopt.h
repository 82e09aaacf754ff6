#pragma once

#include "authoring/new/survey.h"
#include "kinds/options.h"

namespace grader {

struct Adoption {
    OldFolders folders;
    std::string standard;  ///< If empty, the newest that the solution builds with, of C++20 and C++17.
    std::vector<std::string> defines;
    GradingOptions grading;
};

struct Adopted {
    Assignment assignment;
    std::vector<std::string> failures;  ///< A line for each test that the solution does not pass.
    Survey found;
    std::vector<PlannedTest> tests;
    std::size_t outputs_written = 0;       ///< For the cases that had none, from the solution.
    std::vector<std::string> hidden_data;  ///< What went to hidden/ because no visible test needs it.
};

/// Copies an existing assignment into the course at `root`, as one question with a linked suite or a folder
/// of cases, and a mark for each test. It changes none of the old files, and leaves nothing if the solution
/// and the suite do not build.
Adopted adopt_assignment(const fs::path& root, const std::string& name, const Adoption& adoption);

}  // namespace grader
