#pragma once

#include <functional>
#include <mutex>
#include <optional>

#include "compile/course_builds.h"
#include "pipeline/grader.h"
#include "run/calls/relay.h"
#include "sandbox/zygote.h"

namespace grader {

/// What all the submissions to one assignment share.
class Context {
public:
    Context(Assignment assignment, GradingOptions options);

    const Assignment& assignment() const { return assignment_; }
    const GradingOptions& options() const { return options_; }
    const CourseBuilds& builds() const { return builds_; }

    /// Builds the suites, if need be, to list them.
    const std::vector<PlannedTest>& plan() const;
    std::vector<PlannedTest> tests_of(const std::vector<const Question*>& questions) const;

private:
    Assignment assignment_;
    GradingOptions options_;
    CourseBuilds builds_;
    mutable std::mutex planning_;
    mutable std::optional<std::vector<PlannedTest>> plan_;
};

/// Runs a trial with a zygote of its own, and again if the machine starves it.
TestOutcomes run_trial(const Context& context, const Words& preloaded,
                       const std::function<TestOutcomes(Zygote&)>& trial);

/// An unscored result in which every criterion has this status, and no test has run.
QuestionResult untested(const Context& context, const Question& question, const Refusal& refusal);

/// An unscored result with each test's outcome under its criterion.
QuestionResult tested(const Context& context, const Question& question, const TestOutcomes& outcomes);

/// The questions of some files, marked, and what else their marking found.
struct Verdict {
    std::vector<QuestionResult> questions;
    std::vector<Note> notes;
    std::vector<Finding> findings;
    std::optional<ContestEntry> entry;
    /// A time-out or a compile limit depends a little on the machine, so the next run gets its own chance.
    bool is_repeatable = true;

    /// Takes all but the other's questions.
    void add_remarks_of(const Verdict& other);
};

/// A verdict with no questions yet, and what the outcomes of one file's tests mean for it.
Verdict verdict_from(const TestOutcomes& outcomes, const std::string& file);

}  // namespace grader
