#pragma once

#include "authoring/survey/old_build.h"
#include "authoring/survey/test_side.h"

// The objects and archives that a course links, and of which it has no source.

namespace grader {

/// A program that the build runs may have all its tests in an object. It gains a source with nothing in it,
/// which stands for them among the `tests`.
void add_compiled_tests(OldBuild& build, const OldFolders& folders, TestSide& tests);

/// Makes the given files of those that the program links, and returns their names. Throws InputError for one
/// that students may not be meant to have.
std::vector<std::string> give_objects(const OldProgram& program, const OldBuild& build,
                                      const OldFolders& folders, Survey& found);

/// Once the questions are made: tells the author what their objects cost, and of those that none has.
void account_for_objects(const OldBuild& build, Survey& found);

}  // namespace grader
