#pragma once

#include "authoring/survey/survey.h"

namespace grader {

/// Throws InputError if students would write a file that `old_starter` lacks, and that only hidden tests use.
/// It may be the tests' oracle, and each student would then be marked against their own.
void refuse_possible_oracles(const Survey& found, const Survey::Files& old_starter,
                             const OldFolders& folders);

}  // namespace grader
