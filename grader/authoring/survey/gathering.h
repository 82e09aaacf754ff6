#pragma once

#include "authoring/survey/old_build.h"

namespace grader {

/// How the programs that a recorded build makes end, when it runs them.
enum class RunsEnd : std::uint8_t { well, badly };

/// The usual ones are the default goal, `all`, `test`, `tests` and `check`.
enum class Goal : std::uint8_t { usual, other };

/// Sorts what the recorder has written into a build's units, programs and comparisons.
class StepGatherer {
public:
    /// `names_of_course` are the last names of the files that were there before the build.
    StepGatherer(OldBuild& build, std::set<fs::path> names_of_course, RunsEnd runs_end);

    /// `log` is that of one command.
    void add(const std::string& log, Goal goal);

    /// Whether that command kept the output of some run, and so may compare more once that run has failed.
    bool may_expect_errors() const;

    /// `log` is that of the same command, where each run has failed as `exit` says. A run that is then
    /// compared with more files is one that should fail.
    void add_expected_errors(const std::string& log, const std::string& exit);

    /// A check of style compares the work itself with what a formatter makes of it, which is no case.
    void drop_comparisons_of_code();

private:
    void add_program(const OldProgram& made);
    void add_run(const BuildStep& run, Goal goal);
    void add_comparison(const BuildStep& step);
    OldProgram* latest_called(const std::string& path);

    OldBuild& build_;
    RunsEnd runs_end_;
    std::set<fs::path> names_of_course_;
    std::vector<BuildStep> runs_;  ///< Those of the present command.
};

}  // namespace grader
