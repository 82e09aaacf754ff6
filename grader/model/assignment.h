#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/marks.h"
#include "model/rubric.h"
#include "model/rules.h"
#include "support/file_endings.h"

namespace grader {

struct Limits {
    double test_cpu_seconds = 2;
    int worker_memory_mb = 512;
    double compile_cpu_seconds = 20;
    int compile_memory_mb = 1024;
};

struct Criterion {
    std::string id;
    std::string title;
    Marks marks;
    std::vector<std::string> tests;  ///< Patterns of test names, in which * stands for any text.
    std::vector<std::string> needs;  ///< Earlier criteria of the same question.
    std::string hint;
    std::optional<double> test_cpu_seconds;
    bool is_proportional = false;  ///< Its marks are shared among its tests.
    bool is_about_leaks =
        false;  ///< It has no tests of its own, and looks at those of the question that pass.
    std::vector<std::string> checks;             ///< Of clang-tidy, if that decides it. It then has no tests.
    std::map<std::string, std::string> options;  ///< Of those checks, as clang-tidy's CheckOptions.
    std::vector<RubricItem> rubric;              ///< Only for one that a marker judges.
    int line = 0;                                ///< In marks.toml.
};

/// A `contest` is a program in one file, whose output must match exactly. In marks.toml it is a program with
/// `files`.
enum class QuestionKind : std::uint8_t { function, suite, program, tests, contest };

/// How far a program's output may differ from what is expected, besides spaces at line ends and a final
/// newline.
struct Tolerance {
    bool whitespace = false;
    bool letter_case = false;
    std::optional<double> numbers;  ///< Absolute or relative.
};

/// What a linked suite is written with. With `exit_code`, each of its files is a program.
enum class Framework : std::uint8_t { googletest, catch2, doctest, exit_code };
inline constexpr std::array<std::string_view, 4> framework_names = {"googletest", "catch2", "doctest",
                                                                    "exit-code"};
inline std::string name_of(Framework framework) {
    return std::string(framework_names.at(static_cast<std::size_t>(framework)));
}

struct Question {
    std::string id;
    QuestionKind kind = QuestionKind::function;
    std::string file;  ///< Where its answer is expected, and reported.
    /// All the student's files that it may be built from. A contest's are alternatives, one a language.
    std::vector<std::string> files;
    std::vector<Criterion> criteria;    ///< Those that the grader decides.
    std::vector<Criterion> for_marker;  ///< Those that a person does. No out_of() counts them.
    int line = 0;

    std::string function;
    std::string signature;
    std::vector<std::string> builds_on;  ///< Earlier questions' ids.
    std::vector<RuleSetting> rules;      ///< The assignment's, with the question's own on top.

    Framework framework = Framework::googletest;
    std::vector<std::string> suites;    ///< Files in visible/, in hidden/ or in both.
    std::vector<std::string> unmarked;  ///< Patterns for those of their tests that are never run.

    std::vector<std::string> subject;  ///< The files of the solution that a student's own tests are about.

    std::string cases;  ///< A program's folder of cases, in visible/ and in hidden/.
    Tolerance compare;
    std::string checker;       ///< Within the tests' folder.
    bool leaderboard = false;  ///< Passing programs are ranked by size.
    /// A program's input is a board, and each line of its output a point on it: "column row" or "row column".
    std::string points;

    Marks out_of() const;
    Marks markers_share() const;
    /// Whether clang-tidy decides any of its criteria.
    bool has_checks() const;
    /// Its function, without any namespace or class.
    std::string plain_name() const { return function.substr(function.rfind(':') + 1); }
};

/// Some of the student's files, built as one thing and run in one way. Questions about functions in one
/// header share a target.
struct Target {
    QuestionKind kind = QuestionKind::function;
    std::string file;
    std::vector<std::string> files;
    std::vector<const Question*> questions;

    bool checks_leaks() const;
    /// Its question is all the code in its files, and not one function of them.
    bool is_whole_files() const { return kind != QuestionKind::function && kind != QuestionKind::contest; }
};

struct Part {
    std::string id;
    std::string title;
    std::vector<Question> questions;

    Marks out_of() const;
    Marks markers_share() const;
};

/// A test that the assignment runs.
struct PlannedTest {
    std::string name;
    bool hidden = false;
    std::string question;
    std::string criterion;
    std::filesystem::path file;  ///< Its suite or, for a program, its input.
    int line = 1;
};

struct Course {
    std::filesystem::path root;
    std::string name;
    bool is_kit = false;                   ///< A student's kit: no solutions and no hidden tests.
    std::vector<std::string> assignments;  ///< Ids, sorted.
};

struct Assignment {
    Course course;
    std::string id;
    std::string title;
    std::vector<std::string> given;  ///< Starter files that the course supplies over the student's copy.
    std::vector<std::string>
        optimised_drivers;  ///< A kit builds these for speed, and the rest with sanitizers.
    std::string standard = "c++20";
    std::vector<std::string> defines;  ///< NAME or NAME=VALUE.
    std::vector<std::string> include;  ///< Folders of the work to search for headers.
    std::vector<RuleSetting> rules;
    Limits limits;
    bool follow_through = true;
    std::vector<Part> parts;

    std::filesystem::path tests_folder() const { return course.root / "tests" / id; }
    std::filesystem::path starter_folder() const { return course.root / "starter" / id; }
    std::filesystem::path solution_folder() const { return course.root / "solutions" / id; }
    std::filesystem::path handout() const { return course.root / "handouts" / (id + ".md"); }
    std::filesystem::path scheme_file() const { return tests_folder() / "marks.toml"; }
    /// tests/ID/STEM_calls.h, for the student's file STEM.h.
    std::filesystem::path calls_file(const std::string& file) const;

    /// The files of a linked suite that exist, among the visible tests or the hidden.
    std::vector<std::filesystem::path> suite_files(const Question& asked, bool hidden) const;
    /// Where a kit, which has no solution to ask, lists the visible tests of a linked suite.
    std::filesystem::path test_list_file(const Question& asked) const {
        return tests_folder() / (asked.id + "_tests.json");
    }
    /// Where a kit lists the question's visible tests that skip themselves with the solution, if any do.
    std::filesystem::path skip_list_file(const Question& asked) const {
        return tests_folder() / (asked.id + "_skips.json");
    }
    std::filesystem::path bugs_folder() const { return tests_folder() / "bugs"; }
    /// The year of the standard: 2017 for "gnu++1z". It is 0 if there is no such standard.
    int standard_year() const;

    Marks out_of() const;
    Marks markers_share() const;
    /// In the scheme's order, as are the files.
    std::vector<const Question*> questions() const;
    std::vector<std::string> files() const;
    /// The targets of these questions, each with only those of them that it answers.
    static std::vector<Target> targets_of(const std::vector<const Question*>& asked);
    std::vector<Target> targets() const { return targets_of(questions()); }
    /// The ids of all that a question builds on, however indirectly, in the scheme's order.
    std::vector<std::string> foundations_of(const Question& top) const;
    /// Null if there is none.
    const Question* question(const std::string& question_id) const;
    const Part* part(const std::string& part_id) const;
};

}  // namespace grader
