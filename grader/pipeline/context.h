#pragma once

#include "compile/workbench.h"
#include "pipeline/options.h"
#include "run/runner.h"
#include "support/hash.h"

namespace grader {

/// What all the submissions to one assignment share. Safe to use from many threads.
class Context {
public:
    Context(Assignment assignment, GradingOptions options)
        : assignment_(std::move(assignment)),
          options_(std::move(options)),
          builds_(assignment_, options_.hidden_tests, options_.on_progress) {}

    const Assignment& assignment() const { return assignment_; }
    const GradingOptions& options() const { return options_; }
    CourseBuilds& builds() { return builds_; }
    Workbench new_workbench() { return {builds_, options_.isolation}; }

    /// Builds the suites, if need be, to list them. No test has a criterion yet.
    std::vector<PlannedTest> tests_found();

    /// Those of them that carry marks, each with its criterion.
    const std::vector<PlannedTest>& plan();

    /// Runs the tests of the target's questions, which may be fewer than were built, in the target's way.
    /// Of a linked suite, `is_built` says which tests the build has.
    Observations run_tests(const Target& target, Built built,
                           const std::function<bool(const PlannedTest&)>& is_built = {});

    /// The student's files that a target is built from. The starter's stands in for one that is missing, and
    /// `remarks` then says so.
    Texts texts_for(const Target& target, const Submission& submission,
                    std::vector<std::string>& remarks) const;

    /// Whether any of those texts was handed in, and differs from the starter's.
    bool holds_work(const Texts& texts, const Submission& submission) const;

    /// A name in the cache for something that holds for as long as the grader and the assignment do.
    std::string cache_name(std::string_view kind, Hash inputs = {});

private:
    Assignment assignment_;
    GradingOptions options_;
    CourseBuilds builds_;
    std::mutex planning_;
    std::optional<std::vector<PlannedTest>> plan_;
};

}  // namespace grader
