#pragma once

#include "authoring/survey/old_build.h"
#include "authoring/survey/test_side.h"

namespace grader {

/// One program of tests, as the course builds it.
struct OldTestProgram {
    Framework framework = Framework::exit_code;
    std::vector<std::string>
        suites;  ///< A home-made one has one. Like the next, they are named as in a TestSide.
    std::vector<std::string> helpers;  ///< The tests' other sources.
    std::set<std::string> work;        ///< The sources of the work that go into it.
    const OldProgram* recorded = nullptr;

    /// Of its suites and helpers, as key_of_test gives them.
    std::vector<std::string> keys() const;
    /// Each list of arguments that the build gives a home-made one, that holds outside the build, and that
    /// students may see.
    std::vector<std::vector<std::string>> ways_to_run() const;
};

/// The name that a file of the build has among the tests. Empty if it is not one of them.
std::string test_name_of(const fs::path& file, const TestSide& tests, const OldBuild& build);

/// Each of the build's programs that has tests in it. Of two with the same sources, it is the one that the
/// build runs. They have no `work` yet.
std::vector<OldTestProgram> recorded_test_programs(const OldBuild& build, const TestSide& tests,
                                                   const OldFolders& folders);

/// Where the course runs the program, within the work. If the build does not run it, that is the build's
/// folder, or the top if its `code` finds more of its data from there.
std::string working_folder_of(const OldTestProgram& program, const Survey::Files& code,
                              const OldBuild& build);

/// A large project's build also makes tests of other parts. Those that use nothing which students write go
/// among the survey's `not_adopted`, unless that would leave none.
void drop_unrelated(std::vector<OldTestProgram>& programs, const TestSide& tests, const OldBuild& build,
                    Survey& found);

/// A program that is only made on request and never run, such as a viewer, may need a library that this
/// machine lacks. It goes among the survey's `not_adopted`, unless that would leave none.
void drop_unbuildable_extras(std::vector<OldTestProgram>& programs, Survey& found);

/// Where tests share a folder with the work or with cases, some programs are no tests: one that the build
/// does not run and that is not named as a test, if it takes input or is not made by default; and one that
/// the build does not know, if it is the starter's or includes none of the work. Unless nothing else would be
/// tested, each goes among the survey's `not_adopted`, and back to the starter that had it.
void return_other_programs(std::vector<OldTestProgram>& programs, bool has_cases, TestSide& tests,
                           Survey& found);

/// The programs where no build says, going by the files' text.
std::vector<OldTestProgram> test_programs_by_text(const TestSide& tests, const OldFolders& folders);

}  // namespace grader
