#pragma once

#include <memory>
#include <set>

#include "authoring/recorder/record.h"
#include "authoring/survey/survey.h"
#include "support/errors.h"

namespace grader {

/// A program that the course's build links.
struct OldProgram {
    BuildStep link;
    std::vector<BuildStep> runs;
    std::vector<BuildStep>
        other_runs;         ///< Those of a usual program by a goal that is not, such as `make valgrind`.
    bool is_usual = false;  ///< It is made by default, or by `test`, `tests` or `check`.
    bool is_run_under_valgrind = false;  ///< Other than in `other_runs`.

    std::string name() const { return fs::path(link.program).filename(); }
    std::vector<BuildStep> all_runs() const;
    /// Those that are not in a library.
    std::set<std::string> direct_sources() const;
};

/// What may be paths in a run's arguments: each of those, and each value in one such as "--in=a.txt" or
/// "a=1;b=2".
std::vector<fs::path> paths_given_to(const BuildStep& run);

/// The course's files that `file` names in its own #include lines, where it is read for that unit.
std::set<fs::path> files_included_by(const fs::path& file, const RecordedUnit& unit);

/// A diff or a cmp of what a run makes with what is expected.
struct OldComparison {
    fs::path expected;
    std::string bytes;          ///< What that held at the time.
    std::string run;            ///< Its `input`. Empty if no run is known to make the other side.
    std::string part = ".out";  ///< Of a case, in which what is expected belongs.
    std::vector<std::string> options;

    /// The file that the run writes, within its folder. Empty if it is of no such file.
    fs::path made() const;
};

/// What the course's own Makefile or CMake does, in a scratch copy with the solution and the tests laid over
/// the starter.
struct OldBuild {
    std::shared_ptr<ScratchFolder> scratch;
    std::string name;  ///< "Makefile", "CMakeLists.txt" or the command.
    fs::path work;     ///< Where the solution was laid.
    fs::path tests;
    fs::path folder;  ///< Where the build ran.
    std::vector<RecordedUnit> units;
    std::vector<OldProgram> programs;
    std::vector<OldComparison> comparisons;
    std::vector<std::string> unused_presets;  ///< Of CMake, if it was run with none.
    std::string tidying_goal;                 ///< One of make that runs clang-tidy, if any does.
    std::vector<std::string> stopped;  ///< Its commands that passed a limit, and so are known only in part.
    /// Those that use diff or cmp, and compared nothing however they were started.
    std::vector<std::string> unfollowed_scripts;
    /// Some file of it names valgrind or a sanitizer, perhaps in a part that was not followed.
    bool names_a_checker = false;
    /// The tests of CTest that have each property which changes what passes.
    std::map<std::string, std::vector<std::string>> tests_by_property;
    ExitRule exit = ExitRule::compare;  ///< For the runs that it compares.
    /// By the `input` of a run that it expects to fail, what belongs in NAME.exit.
    std::map<std::string, std::string> expected_exits;
    double time_limit = 0;  ///< The longest, in seconds, that it gives a run. 0 if it sets none.

    std::vector<OldComparison> comparisons_of(const BuildStep& run) const;
    bool compares(const BuildStep& run) const { return !comparisons_of(run).empty(); }
    /// Its sources, and all that they include of the course's files.
    std::set<fs::path> files_compiled() const;
    /// Its path within the work. Empty if it lies elsewhere, as does the next.
    std::string name_in_work(const fs::path& file) const;
    std::string name_in_tests(const fs::path& file) const;
};

struct NothingCompiled : InputError {
    using InputError::InputError;
};

/// Whether a build has recorded what is wanted of it.
using IsEnough = std::function<bool(const OldBuild&)>;

/// Tries each way in which the folders may fit together, until one is enough and lacks no object. Failing
/// that, it gives the first that is enough, or the one that compiled most, and nothing if there is no build.
/// Throws NothingCompiled if a build fails and none records anything.
std::optional<OldBuild> ask_old_build(const OldFolders& folders, const SurveyOptions& options,
                                      const IsEnough& is_enough);

}  // namespace grader
