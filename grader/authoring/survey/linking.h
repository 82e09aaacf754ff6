#pragma once

#include "authoring/survey/compared_runs.h"
#include "authoring/survey/test_programs.h"

namespace grader {

/// By the name under which a test starts it, the sources of a program of the work.
using DrivenPrograms = std::map<std::string, std::set<std::string>>;

/// Gives each program its `work`, and the survey its settings. Returns the programs that the tests start.
DrivenPrograms link_as_built(std::vector<OldTestProgram>& programs, std::vector<ComparedProgram>& compared,
                             const TestSide& tests, const OldBuild& build, Survey& found);

/// The same where there is no build, and each test program has all the work but its drivers.
DrivenPrograms link_by_text(std::vector<OldTestProgram>& programs, const TestSide& tests,
                            const Survey& found);

/// For a program that is run on a folder of cases: its sources, and the survey's settings. Throws InputError
/// if the build makes several that students write.
std::set<std::string> link_lone_program(const OldBuild& build, Survey& found);

}  // namespace grader
