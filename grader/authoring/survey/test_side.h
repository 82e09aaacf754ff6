#pragma once

#include <set>

#include "authoring/survey/survey.h"

namespace grader {

/// The tests' own files, once they have been told from the work's.
struct TestSide {
    /// By their names in the folder of tests. One that lay elsewhere in the work has a name that starts with
    /// "..".
    Survey::Files files;
    std::set<std::string> with_main;
    /// The solution's version of a file of tests that the starter has with other text.
    std::set<std::string> answers;
    std::set<std::string> in_starter;  ///< It had them, with the same text.
};

/// Takes the tests out of the solution and the starter, and the solution's own files out of the `tests`.
/// `home` is where the folder of tests lies in the work, or would. The `known` files are tests, whatever
/// their names.
TestSide separate_tests(Survey::Files tests, const fs::path& home, const OldFolders& folders, Survey& found,
                        const std::set<std::string>& known = {});

}  // namespace grader
