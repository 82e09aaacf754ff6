#pragma once

#include <optional>

#include "kinds/program/cases.h"
#include "kinds/program/checker_run.h"

namespace grader {

/// None if the question has no checker, or if that is a script.
std::vector<fs::path> checker_sources(const Question& question, const Assignment& assignment);

/// One in C++, as a file or a folder, is compiled once. A script is given to its interpreter.
Checker checker_of(const Question& question, Context& context);

/// Why a checker does not give an output full marks.
struct Objection {
    std::string message;  ///< It may be empty.
    double credit = 0;    ///< The part of one mark that the output has earned all the same.
    std::string doubt;    ///< Set if only a person can say what it has earned.
};

/// What a checker's score.txt is measured against.
struct FullScore {
    std::optional<double> marks;  ///< The case's, if the score is marks.
    std::function<std::optional<double>()> of_expected_output;
};

/// Nothing if the answer gives full marks. Throws Fault if its score is out of range.
std::optional<Objection> objection_in(const CheckersAnswer& answer, const PlannedTest& test,
                                      const FullScore& full);

}  // namespace grader
