#pragma once

#include <optional>

#include "kinds/program/cases.h"

namespace grader {

/// None if the question has no checker, or if that is a script.
std::vector<fs::path> checker_sources(const Question& question, const Assignment& assignment);

/// Empty if there is no checker. One in C++, as a file or a folder, is compiled once. A script is given to
/// its interpreter.
Words checker_command(const Question& question, Context& context);

/// Why a checker does not give an output full marks.
struct Objection {
    std::string message;  ///< It may be empty.
    Marks credit;         ///< The part of one mark that the output has earned all the same.
    std::string doubt;    ///< Set if only a person can say what it has earned.
};

/// Asks the course's checker about a program's output, as Kattis asks an output validator: with the input,
/// the expected output and a folder for feedback as arguments, and the output as its input. Throws Fault if
/// the checker fails.
std::optional<Objection> checkers_objection(const std::vector<std::string>& checker, const PlannedTest& test,
                                            const ProgramCase& asked, const std::string& output);

}  // namespace grader
