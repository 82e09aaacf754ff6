#pragma once

#include <any>
#include <map>

#include "kinds/suite/check_lines.h"
#include "kinds/suite/framework.h"
#include "model/assignment.h"
#include "model/owner.h"

namespace grader {

/// What a program of the framework `exit-code` must print, which is in the file `expected_output_of` it.
enum class Expectation : std::uint8_t {
    nothing,
    output,      ///< Its standard output.
    own_output,  ///< What the course's code prints, on either stream.
};

/// As marks.toml has it.
std::string name_of(Expectation expectation);

inline fs::path expected_output_of(const PlannedTest& run) {
    return run.file.parent_path() / (run.name + ".out");
}

/// The arguments of each run of a home-made program, by its name. A program that is run once has the name "".
using Runs = std::map<std::string, std::vector<std::string>>;

struct SuiteSettings {
    Framework framework = Framework::googletest;
    std::vector<TestFile> files;    ///< Those that exist, the visible before the hidden.
    std::vector<TestFile> helpers;  ///< Sources that go into each home-made program. Likewise.
    LinePatterns lines;             ///< With `exit-code`, only `failed` may be set.
    Expectation expect = Expectation::nothing;
    /// The sources of each program that the tests start, by its name. With none, it has all but other
    /// programs' mains.
    std::map<std::string, std::vector<std::string>> programs;
    std::string working_folder;  ///< Within a test's own.
    Runs runs = {{"", {}}};
    bool runs_together = false;  ///< The tests that pass alone are also tried in one process.

    /// Whether an exit code alone does not tell that a test passed.
    bool reads_prints() const { return !lines.failed.empty() || expect != Expectation::nothing; }
};

/// A test for each run of a home-made program, such as "stack" or "stack.push".
std::vector<PlannedTest> runs_of(const fs::path& program, const SuiteSettings& suite);

/// The run that a test is, or that prints it as a check.
const Runs::value_type& run_of(const PlannedTest& test, const SuiteSettings& suite);

/// That run's name as a test.
std::string name_of_run_with(const PlannedTest& test, const SuiteSettings& suite);

Question read_suite_question(const Table& table, const Assignment& so_far);

inline const SuiteSettings& suite_of(const Question& question) {
    return std::any_cast<const SuiteSettings&>(question.settings);
}

}  // namespace grader
