#pragma once

#include <set>

#include "intake/choice.h"

namespace grader {

/// A marked file's key with each of its other copies.
using Rivals = std::set<std::pair<std::string, const Entry*>>;

/// Notes the other copies of each marked file that may be the student's real answer. All the files must have
/// been taken by now, since one that is marked is no rival.
Rivals note_rivals(const std::vector<Choice>& choices, const Assignment& assignment, Submission& submission);

}  // namespace grader
