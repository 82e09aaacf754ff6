#pragma once

#include "authoring/survey/compared_runs.h"
#include "authoring/survey/test_programs.h"

// What becomes of the files on the tests' side that go into no suite.
namespace grader {

/// The files that the build writes for itself, such as a header from a template, are given. Its copies of
/// data go where the tests will look for them.
void add_generated_files(const OldBuild& build, const Survey::Files& old_tests, Survey& found,
                         TestSide& tests);

/// A header that the work includes, and that only the visible tests have, is given.
void give_headers_of_tests(const fs::path& secrecy, const TestSide& tests, Survey& found);

/// A copy of one of the work's files, left beside the tests, would be found in place of the student's.
void drop_namesakes(const Survey& found, const std::vector<OldTestProgram>& programs, Survey::Files& tests);

void drop_unbuilt_tests(const std::vector<OldTestProgram>& programs, TestSide& tests, Survey& found);

/// A test program whose output the build compares passes by what it prints, and not by its exit code. So it
/// becomes the given driver of a question about a program. Returns whether there was one.
bool give_drivers(const std::vector<ComparedProgram>& compared, const OldBuild& build, TestSide& tests,
                  Survey& found);

/// With no suite to read them, the other files of the tests have no use.
void drop_unread_files(const std::vector<ComparedProgram>& compared, Survey::Files& tests, Survey& found);

}  // namespace grader
