#pragma once

#include "authoring/survey/old_build.h"
#include "authoring/survey/test_side.h"

// Where tests and work share a folder, every program may at first look like the students' own.

namespace grader {

/// The programs that can only be there to try the rest of the work: the starter lacks them, and they take no
/// input, print verdicts or include a file that is named for tests.
std::set<std::string> likely_drivers(const Survey& found);

/// Those of `own_programs` that are to be the tests after all, because the `tests` have no other. `unsorted`
/// is the survey from before the tests were taken out of it. `build` may be null.
std::set<std::string> tests_of_last_resort(const std::vector<std::string>& own_programs,
                                           const TestSide& tests, const Survey& unsorted,
                                           const OldBuild* build, const OldFolders& folders);

/// Throws InputError if the students' `sources` have no function, since the work must then be in those
/// `tests`.
void refuse_tests_that_hold_the_work(const std::set<std::string>& tests, const Survey& found);

/// With no starter to ask, it remarks that some of the students' `sources` may be the course's, and above all
/// any programs.
void note_what_may_be_given(Survey& found);

}  // namespace grader
