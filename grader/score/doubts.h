#pragma once

#include "score/score.h"

// Reasons to think that a lost mark may not be the student's fault. Each is a note that asks for review.

namespace grader {

/// For criteria whose tests all skipped themselves, and for marks that may have been lost to the way in which
/// the work was handed in: to a file that was not used, another copy of one, or its encoding.
std::vector<Note> doubts_about(const Score& score, const Submission& submission,
                               const Assignment& assignment);

/// Whether it has lost a mark that the solution must then be seen to earn.
bool blames_the_work(const Score& score);

/// For criteria that the course's own solution loses too.
std::vector<Note> criteria_beyond_the_solution(const Score& score, const Score& of_solution);

}  // namespace grader
