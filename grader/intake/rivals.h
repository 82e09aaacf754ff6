#pragma once

#include "intake/choice.h"

namespace grader {

/// Notes the other copies of each marked file that may be the student's real answer. All the files must have
/// been taken by now, since one that is marked is no rival.
void note_rivals(const std::vector<Choice>& choices, const Assignment& assignment, Submission& submission);

}  // namespace grader
