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

/// A program that cases may be for.
struct WorkProgram {
    std::string main;  ///< Its source that has one. Empty if none was seen.
    std::set<std::string> sources;
    std::vector<std::string> objects;
    bool counts_leaks = false;
};

/// The build's programs that students have a part in. It gives the survey their settings.
std::vector<WorkProgram> link_work_programs(const OldBuild& build, const OldFolders& folders, Survey& found);

/// The same where there is no build, and each has all the sources but the others' mains. There is at least
/// one.
std::vector<WorkProgram> work_programs_by_text(const Survey& found);

}  // namespace grader
