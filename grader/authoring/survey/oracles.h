#pragma once

#include "authoring/survey/widening.h"

namespace grader {

/// Throws InputError if students would write a file that `old_starter` lacks, and that only hidden tests use.
/// It may be the tests' oracle, and each student would then be marked against their own.
void refuse_possible_oracles(const Survey& found, const Survey::Files& old_starter,
                             const OldFolders& folders);

/// The given files that the work takes from what may be another assignment.
std::vector<std::string> earlier_answers_among(const BorrowedCode& borrowed, const Survey& found);

/// Code from outside the old folders is given to students. What marking does not use is dropped, and the
/// author is told of the rest. Throws InputError for any that may hold answers: only hidden tests use it, or
/// the work takes it from what may be another assignment.
void account_for_borrowed(const BorrowedCode& borrowed, Survey& found);

}  // namespace grader
