#pragma once

#include "run/runner.h"

namespace grader {

/// How a whole program fared on one input.
struct ProgramRun {
    std::string output;
    std::string errors;
    std::optional<Death> death;
};

using Program = std::function<ProgramRun(const std::string& input, Budget budget)>;
/// Says how a program's output differs from the expected one.
using Comparison = Failure (*)(const Question& question, const std::string& input,
                               const std::string& expected, const std::string& output);

/// A program question's pairs of NAME.in and NAME.out, not yet given to criteria.
std::vector<PlannedTest> list_cases(const Assignment& assignment, const Question& question, bool hidden_too);

/// Runs the `main` of a built library, in a worker.
Program compiled_program(const Runner& runner, Zygote& zygote);

/// Runs the program on each case. Throws Starved if the machine is too busy.
TestOutcomes run_cases(const Runner& runner, const Program& program, Comparison compare);

}  // namespace grader
