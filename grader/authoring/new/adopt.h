#pragma once

#include "authoring/survey/survey.h"
#include "kinds/options.h"

namespace grader {

struct Adoption {
    OldFolders folders;
    std::string build;     ///< As in SurveyOptions.
    std::string standard;  ///< If empty, the build's; or else the newest that the solution builds with, of
                           ///< C++20 and C++17.
    std::vector<std::string> defines;
    GradingOptions grading;
};

struct Adopted {
    Assignment assignment;
    Survey found;
    std::vector<PlannedTest> tests;
    std::vector<std::string> failures;     ///< A line for each test that the solution does not pass.
    bool leans_on_luck = false;            ///< Some of those are lost only to undefined behaviour.
    std::size_t outputs_written = 0;       ///< For the cases that had none, from the solution.
    std::vector<std::string> hidden_data;  ///< What went to hidden/ because no visible test needs it.

    // What the starter and some mutants showed, if the solution passes.
    std::size_t mutants_tried = 0;
    std::vector<std::string> earned_by_starter;
    std::vector<std::string> never_failed;  ///< Files of tests.
    /// Those of them that go by their exit code, if the starter passes them or no test at all can fail.
    std::vector<std::string> idle;
    /// Those of them whose main reads arguments, and is given none.
    std::vector<std::string> want_arguments;
    bool can_fail = true;  ///< False if there were faults to try, and no test noticed one.

    /// Whether the course's build judges a test by something that marking does not have.
    bool departs_from_build() const;
    bool is_sound() const {
        return failures.empty() && can_fail && want_arguments.empty() && !departs_from_build();
    }
};

/// Copies an existing assignment into the course at `root`, with a mark for each test unless it has weights.
/// It changes none of the old files, and leaves nothing if the solution and the tests do not build.
Adopted adopt_assignment(const fs::path& root, const std::string& name, const Adoption& adoption);

}  // namespace grader
