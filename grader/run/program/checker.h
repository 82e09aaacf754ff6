#pragma once

#include <optional>

#include "course/cases.h"

namespace grader {

/// Asks the course's checker about a program's output, as Kattis asks an output validator: with the input,
/// the expected output and a folder for feedback as arguments, and the output as its input. Returns nothing
/// if it is accepted, and otherwise what the checker has to say, which may be empty. Throws Fault if the
/// checker fails.
std::optional<std::string> checkers_objection(const std::vector<std::string>& checker,
                                              const PlannedTest& test, const ProgramCase& asked,
                                              const std::string& output);

}  // namespace grader
