#pragma once

#include "authoring/survey/survey.h"

namespace grader {

/// Throws InputError if students would write a file that `old_starter` lacks, and that only hidden tests use.
/// It may be the tests' oracle, and each student would then be marked against their own.
void refuse_possible_oracles(const Survey& found, const Survey::Files& old_starter,
                             const OldFolders& folders);

/// Code from outside the old folders is given to students. What marking does not use is dropped, and the
/// author is told of the rest. Throws InputError if only hidden tests use some, since it may hold answers.
void account_for_borrowed(const Survey::Files& borrowed, Survey& found);

}  // namespace grader
