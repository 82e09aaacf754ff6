#pragma once

#include "authoring/survey/test_programs.h"

// What the course's build does to test the work, and marking would not. The author is told of each.

namespace grader {

/// What it does with the output of any program.
void note_unread_checks(const OldBuild& build, Survey& found);

/// The other ways in which it builds or starts these programs.
void note_other_ways(const std::vector<OldTestProgram>& programs, const OldBuild& build, Survey& found);

/// The variables of the environment that the tests' code reads, and the properties that it records.
void note_what_tests_exchange(const Survey::Files& code, Survey& found);

}  // namespace grader
