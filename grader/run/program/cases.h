#pragma once

#include <functional>
#include <string>
#include <vector>

#include "run/calls/relay.h"

namespace grader {

/// How a whole program fared on one input.
struct ProgramRun {
    std::string output;
    std::string errors;
    std::optional<Death> death;
};

using ProgramRunner = std::function<ProgramRun(const std::string& input, Budget budget)>;

/// Runs the `main` of a built library, in a worker.
ProgramRunner compiled_program(Zygote& zygote, const Loadable& code);

/// Runs a script in a Perl that can read only that script and its own shared libraries.
ProgramRunner perl_program(const fs::path& perl, const fs::path& script, const Isolation& isolation);
/// Such as "v5.36.0". Throws Fault if there is no Perl.
std::string perl_version(const fs::path& perl);

/// A program question's pairs of NAME.in and NAME.out, not yet given to criteria.
std::vector<PlannedTest> list_cases(const Assignment& assignment, const Question& question, bool hidden_too);

/// Runs the program on each case. Throws Starved if the machine is too busy.
TestOutcomes run_cases(const Assignment& assignment, const std::vector<PlannedTest>& cases,
                       const ProgramRunner& program, const Workbench& bench);

}  // namespace grader
