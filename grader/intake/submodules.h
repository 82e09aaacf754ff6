#pragma once

#include <vector>

#include "intake/entries/entry.h"
#include "model/submission.h"

namespace grader {

/// Notes each git submodule whose files are not among the entries, unless it is a well-known library.
void note_submodules(std::vector<Entry> entries, Submission& submission);

}  // namespace grader
