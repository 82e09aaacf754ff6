#pragma once

#include <optional>

#include "run/runner.h"

// Running a suite that the student wrote, against one version of its subject.

namespace grader {

/// How the student's tests fared, in the order in which they ran.
struct OwnTestsRun {
    std::vector<TestOutcome> outcomes;
    std::optional<Failure> never_started;  ///< Why the tests could not even be listed.
    bool is_cut_short = false;             ///< They were too many, or too many ran out of time.
};

struct TestChoice {
    std::optional<std::vector<std::string>> only;  ///< Without it, all that the build has are run.
    bool until_one_fails = false;                  ///< The last outcome is then the first failure.
};

/// Any one of them may be the one that catches a bug, so each has the most time that a criterion gives.
PlannedTest own_test(const Question& question, const std::string& name);

/// `subject` is a library, which the workers have loaded and cannot open.
OwnTestsRun run_own_tests(const Runner& runner, const Question& question, Host host, const fs::path& subject,
                          const TestChoice& choice);

}  // namespace grader
