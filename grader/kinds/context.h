#pragma once

#include "compile/workbench.h"
#include "kinds/options.h"
#include "run/runner.h"

namespace grader {

/// What all the submissions to one assignment share. Safe to use from many threads.
class Context {
public:
    Context(Assignment assignment, GradingOptions options);

    const Assignment& assignment() const { return assignment_; }
    const GradingOptions& options() const { return options_; }
    const Toolchain& tools() const { return builds_.tools(); }
    CourseBuilds& builds() { return builds_; }
    Cache& cache() { return builds_.cache(); }

    Workbench new_workbench() { return {builds_, options_.isolation}; }
    /// It has no tests yet.
    Runner runner_for(const Built& built) const { return {assignment_, tools(), options_.isolation, built}; }

    /// What the compiler reads for one of a kind's sources.
    const Inputs& inputs_of(const fs::path& source) { return builds_.inputs().by_source.at(source); }
    /// Tells the user of something slow that happens once.
    void announce(const std::string& step) const;

private:
    std::vector<CourseSource> sources() const;

    Assignment assignment_;
    GradingOptions options_;
    CourseBuilds builds_;
};

}  // namespace grader
