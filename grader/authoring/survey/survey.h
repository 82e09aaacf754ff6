#pragma once

#include <map>
#include <set>

#include "authoring/survey/old_folders.h"
#include "kinds/program/scheme.h"
#include "kinds/suite/scheme.h"
#include "sandbox/isolation.h"

namespace grader {

struct DraftCriterion {
    std::string id;
    double marks = 1;
    std::vector<std::string> tests;  ///< Patterns. With none, it is about leaks.
    std::vector<std::string> needs;
    bool is_proportional = false;
    bool is_only_hidden = false;
    bool is_earned_by_starter = false;
};

/// A question of marks.toml that is yet to be written. One with no suites is a program, whose tests are
/// cases.
struct DraftQuestion {
    std::string id;
    std::vector<std::string> sources;
    std::vector<std::string> objects;
    bool starts_processes = false;
    bool counts_leaks = false;

    Framework framework = Framework::exit_code;
    std::vector<std::string> suites;
    std::vector<std::string> helpers;
    LinePatterns lines;
    Expectation expect = Expectation::nothing;
    std::map<std::string, std::vector<std::string>> programs;
    std::string working_folder;
    Runs runs = {{"", {}}};
    bool runs_together = false;
    std::map<std::string, double> worths;  ///< By a test's name, the most that its program scores it.
    /// For each run whose scores may be running totals, the names of those in order.
    std::vector<std::vector<std::string>> rising_scores;

    std::string cases = "cases";
    std::string driver;
    std::string started_as;
    std::optional<DiffOptions> like_diff;
    bool ignores_printed = false;
    ExitRule exit = ExitRule::compare;
    bool merges_errors = false;
    bool takes_any_name = false;
    std::string checker;
    std::vector<std::string> checker_arguments;
    bool is_interactive = false;
    bool checker_gives_marks = false;

    std::vector<std::string> unmarked;
    std::vector<DraftCriterion> criteria;  ///< If the survey leaves none, each test gets one.

    bool is_program() const { return suites.empty(); }
    bool goes_by_exit_code() const {
        return !is_program() && framework == Framework::exit_code && expect == Expectation::nothing;
    }
    /// `file` is one of a survey's `tests`.
    bool has_case_with(const std::string& file) const {
        return is_program() && file.substr(file.find('/') + 1).starts_with(cases + "/");
    }
};

/// With this macro, libstdc++ stops at any wrong use of an iterator.
inline constexpr std::string_view checked_containers = "_GLIBCXX_DEBUG";

/// How the course builds its code, as far as marks.toml can say.
struct DraftSettings {
    std::string standard;  ///< Empty if nothing says, as is the next.
    std::string c_standard;
    bool c_as_cpp = false;
    bool common_globals = false;
    CourseCompiler compiler;
    bool starter_compiles = true;
    std::vector<std::string> defines;
    std::vector<std::string> include;
    std::vector<std::string> include_first;
    std::vector<std::string> libraries;
    UndefinedBehaviour undefined_behaviour = UndefinedBehaviour::review;
    bool sanitizes_only_memory = false;
    int least_memory_mb = 0;
    double least_seconds = 0;  ///< The longest time that it allows a test, if it sets any.
};

/// What the old folders hold, sorted into the places that it has in a course.
struct Survey {
    using Files = std::map<std::string, std::string>;

    Files solution;
    Files starter;
    Files tests;                       ///< By their paths in the assignment's folder of tests.
    std::vector<std::string> sources;  ///< All that students write.
    std::vector<std::string> given;
    std::vector<DraftQuestion> questions;
    DraftSettings settings;
    std::set<std::string> compiled;     ///< The files of the work that the build's compiler reads.
    bool is_unsure_of_cases = false;    ///< Each question has them all, and some are for other programs.
    bool searches_output = false;       ///< The build looks for a text in what a test program prints.
    bool runs_tests_otherwise = false;  ///< It gives one arguments or input, which marking would not.
    /// Home-made suites that the build makes and does not run, though it runs others.
    std::vector<std::string> unrun;
    bool lacks_a_source = false;  ///< It runs a program with compiled code that no question has.

    // For the author to read.
    std::string asked;  ///< The build that the settings come from, if they do.
    /// Programs in the folder of tests that were taken to be the solution's own, and no tests.
    std::vector<std::string> own_programs;
    std::vector<std::string> not_marked;   ///< Sources of the solution that no test is built with.
    std::vector<std::string> not_adopted;  ///< Tests, each with the reason.
    std::vector<std::string> remarks;      ///< Whole sentences.

    /// Adds it to `not_adopted`, unless it is there.
    void leave_out(const std::string& what);

    /// `file` is one of the `tests`.
    bool is_part_of_a_case(const std::string& file) const;
};

struct SurveyOptions {
    std::string build;  ///< A command for the shell, if it is not plain `make` or CMake.
    Isolation isolation;
};

/// It changes none of the old files. Throws InputError if it finds no tests, or no code for the student to
/// write.
Survey survey(const OldFolders& folders, const SurveyOptions& options = {});

}  // namespace grader
