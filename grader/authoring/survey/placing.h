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
    std::set<std::string> secrets;  ///< So are these.
    fs::path secrecy;               ///< That of their folder, as secrecy_of_folder gives it.
    std::string home;               ///< The folder that their copies keep, such as "tests/".

    /// Its name within visible/ or hidden/.
    std::string new_name(const std::string& name) const;
};

/// "tests/", if a test reaches its neighbour from the old project's root, as "tests/helpers.h".
std::string old_home_of(const Survey::Files& tests);

/// A program without a framework cannot be split. So it is hidden if one of its `sources` is named so, and is
/// not `in_starter`. The first of them is its suite.
void hide_if_partly_hidden(const std::vector<std::string>& sources, const std::set<std::string>& in_starter,
                           const Survey& found, TestsToPlace& tests);

/// Puts each of them in visible/ or hidden/.
void place_tests(const TestsToPlace& tests, Survey& found);

}  // namespace grader
