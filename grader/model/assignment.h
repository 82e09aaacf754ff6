#pragma once

#include <any>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/marks.h"
#include "model/rubric.h"
#include "model/rules.h"
#include "model/standards.h"
#include "support/file_endings.h"

namespace grader {

struct Limits {
    double test_cpu_seconds = 2;
    int worker_memory_mb = 512;
    double compile_cpu_seconds = 20;
    int compile_memory_mb = 1024;
};

/// What a test earns if undefined behaviour costs it our run, and a plain build passes it.
enum class UndefinedBehaviour : std::uint8_t {
    review,  ///< Nothing, until a person decides.
    fail,
    note,  ///< Its marks.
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
    bool is_only_hidden = false;                 ///< It is meant to have no visible test.
    bool is_earned_by_starter = false;           ///< And that is meant too.
    std::vector<std::string> checks;             ///< Of clang-tidy, if that decides it. It then has no tests.
    std::map<std::string, std::string> options;  ///< Of those checks, as clang-tidy's CheckOptions.
    std::vector<RubricItem> rubric;              ///< Only for one that a marker judges.
    int line = 0;                                ///< In marks.toml.
};

class Kind;

struct Question {
    std::string id;
    const Kind* kind = nullptr;
    std::any settings;                  ///< What its kind has read of the keys that only it knows.
    std::string file;                   ///< Where its answer is expected, and reported.
    std::vector<std::string> files;     ///< All the student's files that it may be built from.
    std::vector<Criterion> criteria;    ///< Those that the grader decides.
    std::vector<Criterion> for_marker;  ///< Those that a person does. No out_of() counts them.
    int line = 0;

    std::string function;  ///< Empty if it is about all the code in its files.
    std::string signature;
    std::vector<std::string> builds_on;  ///< Earlier questions' ids.
    std::vector<RuleSetting> rules;      ///< The assignment's, with the question's own on top.
    std::vector<std::string> unmarked;   ///< Patterns for tests that are never run.
    std::vector<std::string> objects;    ///< Given files of compiled code, which are linked with its work.
    UndefinedBehaviour undefined_behaviour = UndefinedBehaviour::review;  ///< The assignment's.

    // What its kind tells the stages that all kinds share.
    CodeStart start = CodeStart::nowhere;
    /// The files and folders, within the tests' folder, that are no other kind's tests.
    std::vector<std::filesystem::path> test_files;
    bool takes_one_file = false;     ///< Its files are alternatives, and one is marked byte for byte.
    bool takes_any_name = false;     ///< Its one source may be called anything.
    bool answer_is_tests = false;    ///< Its files are tests, and not the code that is tested.
    bool shares_process = false;     ///< The course's tests are linked with its code.
    bool starts_processes = false;   ///< Its tests may.
    bool may_read_any_file = false;  ///< It is judged by a program of the course's, which is not confined.
    bool leaderboard = false;        ///< Answers that pass are ranked by size.

    Marks out_of() const;
    Marks markers_share() const;
    /// Whether clang-tidy decides any of its criteria.
    bool has_checks() const;
    bool is_about_a_function() const { return !function.empty(); }
    /// Its function, without any namespace or class.
    std::string plain_name() const { return function.substr(function.rfind(':') + 1); }
};

using Questions = std::vector<const Question*>;

/// Some of the student's files, built as one thing and run in one way. Questions about functions in one
/// header share a target.
struct Target {
    std::string file;
    std::vector<std::string> files;
    Questions questions;

    /// Its first question, which is its only one unless they are about functions.
    const Question& question() const { return *questions.front(); }
    bool checks_leaks() const;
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
    std::filesystem::path file;  ///< Where the course has it.
    int line = 1;
    bool is_bug = false;             ///< As in a TestResult.
    bool settles_criterion = false;  ///< If it fails, the rest of its criterion can earn nothing.
};

/// Where a student's kit keeps its share of the course, out of their way.
inline constexpr const char* kits_own_folder = ".kit";

struct Course {
    std::filesystem::path root;
    std::string name;
    bool is_kit = false;                   ///< A student's kit: no solutions and no hidden tests.
    std::vector<std::string> assignments;  ///< Ids, sorted.

    /// The folder in which its user types commands.
    std::filesystem::path top() const {
        return root.filename() == kits_own_folder ? root.parent_path() : root;
    }
};

/// How the course itself builds work, as far as that decides what undefined behaviour does.
struct CourseCompiler {
    static constexpr const char* levels = "-O(?:[0-3sgz]|fast)?";  ///< A pattern for `optimisation`.

    std::string name;  ///< "gcc" or "clang", or empty if the scheme does not say.
    std::string optimisation = "-O0";

    /// As marks.toml has it.
    std::string text() const { return optimisation == "-O0" ? name : name + " " + optimisation; }
};

struct Assignment {
    Course course;
    std::string id;
    std::string title;
    std::vector<std::string> given;  ///< Starter files that the course supplies over the student's copy.
    std::vector<std::string>
        optimised_drivers;  ///< A kit builds these for speed, and the rest with sanitizers.
    std::string standard = "c++20";
    std::string c_standard = "gnu17";
    bool c_as_cpp = false;                   ///< Files that end in .c are compiled as C++, as g++ does.
    bool common_globals = false;             ///< C is compiled with -fcommon.
    std::vector<std::string> libraries;      ///< The system's, as for -l.
    std::vector<std::string> defines;        ///< NAME or NAME=VALUE.
    std::vector<std::string> include;        ///< Folders of the work to search for headers.
    std::vector<std::string> include_first;  ///< Given headers that stand in front of every source.
    std::vector<RuleSetting> rules;
    Limits limits;
    bool starter_compiles = true;  ///< Or is meant to.
    bool follow_through = true;
    UndefinedBehaviour undefined_behaviour = UndefinedBehaviour::review;
    bool sanitizes_only_memory = false;
    CourseCompiler confirm_with;
    std::vector<Part> parts;

    std::filesystem::path tests_folder() const { return course.root / "tests" / id; }
    std::filesystem::path starter_folder() const { return course.root / "starter" / id; }
    std::filesystem::path solution_folder() const { return course.root / "solutions" / id; }
    std::filesystem::path handout() const { return course.root / "handouts" / (id + ".md"); }
    std::filesystem::path scheme_file() const { return tests_folder() / "marks.toml"; }

    int standard_year() const { return year_of_cpp(standard); }
    bool is_c_source(const std::filesystem::path& file) const;
    /// Whether students write source files, and all of them in C.
    bool is_in_c() const;

    Marks out_of() const;
    Marks markers_share() const;
    /// In the scheme's order, as are the files.
    Questions questions() const;
    std::vector<std::string> files() const;
    /// The kinds of its questions, each once.
    std::vector<const Kind*> kinds() const;
    Questions questions_of(const Kind* kind) const;
    /// The targets of these questions, each with only those of them that it answers.
    static std::vector<Target> targets_of(const Questions& asked);
    std::vector<Target> targets() const { return targets_of(questions()); }
    /// With all its questions.
    Target target_of(const Question& asked) const;
    /// The ids of all that a question builds on, however indirectly, in the scheme's order.
    std::vector<std::string> foundations_of(const Question& top) const;
    /// Null if there is none.
    const Question* question(const std::string& question_id) const;
    const Part* part(const std::string& part_id) const;
};

}  // namespace grader
