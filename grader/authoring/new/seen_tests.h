#pragma once

#include "authoring/survey/survey.h"

namespace grader {

/// A test as a framework's macro opens it in a file, whether or not it is compiled.
struct SeenTest {
    std::string file;  ///< Within the folder of tests.
    int first_line = 0;
    int last_line = 0;  ///< Of the macro's arguments.
    std::string name;
    std::string tags;       ///< Catch2's, such as "[weight=5][.]".
    std::string condition;  ///< The innermost directive that it stands behind, if any.

    bool is(const PlannedTest& test, const Assignment& assignment) const;
    /// From a tag such as [weight=5].
    std::optional<double> weight() const;
    std::string why_not_run() const;
};

/// Those of a survey that has a question with a framework.
std::vector<SeenTest> tests_seen_in(const Survey& found);

/// The macros that a home-made test program asks about with #ifdef, and that nothing defines.
std::vector<std::string> switches_left_off(const Survey& found);

}  // namespace grader
