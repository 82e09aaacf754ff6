#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "model/result.h"

namespace grader {

/// A warning is a clue, or something that a marker will look at.
enum class Gravity : std::uint8_t { costs_marks, warning, remark };

/// Something to show beside a line of the student's code.
struct Problem {
    Gravity gravity = Gravity::remark;
    std::string check;  ///< The rule, "question.criterion", the question, the clue or the kind of note.
    std::string title;
    std::string message;
    Location where;  ///< Its line is 1 or more. Its file is empty if no one file is to blame.
};

/// Every finding, fault, clue and note, each once. Each question's first problem comes before any
/// question's second, so that a platform which shows only a few still shows every question that lost marks.
std::vector<Problem> problems_in(const Result& result);

}  // namespace grader
