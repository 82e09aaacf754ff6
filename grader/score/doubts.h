#pragma once

#include "score/score.h"

// Reasons to think that a lost mark may not be the student's fault. Each is a note that asks for review.

namespace grader {

/// For criteria whose tests all skipped themselves.
std::vector<Note> unchecked_criteria(const Score& score);

/// For criteria that the course's own solution loses too.
std::vector<Note> criteria_beyond_the_solution(const Score& score, const Score& of_solution);

/// For source files that were not used, and that seem to define what a question lacks.
std::vector<Note> definitions_left_out(const Score& score, const Submission& submission,
                                       const Assignment& assignment);

/// For a file that lost marks, and of which another version was handed in further down.
std::vector<Note> copies_not_marked(const Score& score, const Submission& submission,
                                    const Assignment& assignment);

/// For a file that was not in UTF-8, and so may have been misread, if a question that uses it lost marks.
std::vector<Note> encodings_in_doubt(const Score& score, const Submission& submission,
                                     const Assignment& assignment);

}  // namespace grader
