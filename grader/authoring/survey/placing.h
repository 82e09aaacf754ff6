#pragma once

#include <set>

#include "authoring/survey/survey.h"

namespace grader {

/// The tests' own files, by their old names, and what is known of them.
struct TestsToPlace {
    Survey::Files files;
    std::set<std::string> suites;   ///< These are hidden by their own names too.
    std::set<std::string> helpers;  ///< Sources that serve visible and hidden suites alike.
    std::set<std::string> answers;  ///< These are hidden whatever their names.
    fs::path secrecy;               ///< That of their folder, as secrecy_of_folder gives it.
    std::string home;               ///< The folder that their copies keep, such as "tests/".

    /// Its name within visible/ or hidden/.
    std::string new_name(const std::string& name) const;
};

/// "tests/", if a test reaches its neighbour from the old project's root, as "tests/helpers.h".
std::string old_home_of(const Survey::Files& tests);

/// Puts each of them in visible/ or hidden/.
void place_tests(const TestsToPlace& tests, Survey& found);

}  // namespace grader
