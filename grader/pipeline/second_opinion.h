#pragma once

#include "pipeline/marking.h"
#include "pipeline/plain_twin.h"

namespace grader {

/// Asks a plain build about each test that our own way of building and running may have cost. It gathers
/// facts: `score` decides what they are worth.
class SecondOpinion {
public:
    SecondOpinion(const Marking& marking, const Build& build, const Runner& runner)
        : marking_(marking), build_(build), runner_(runner), plain_(build, runner) {}

    /// For a test that has just run.
    void add_to(const PlannedTest& test, TestOutcome& outcome);
    /// For the tests that could not be built, once all have been observed. Where the options ask for it, this
    /// also runs every test plainly.
    void add_to(Observations& seen);

private:
    void confirm(const PlannedTest& test, TestOutcome& outcome);
    void learn_from_plain_failure(const PlannedTest& test, TestOutcome& outcome);
    void ask_plain_build(const PlannedTest& test, TestOutcome& outcome);
    void confirm_as_course_builds(const PlannedTest& test, TestOutcome& outcome);
    bool hangs_on_unset_value(const PlannedTest& test, const TestOutcome& outcome);
    bool passes_with_gcc(const PlannedTest& test);
    bool may_change_mark(const PlannedTest& test) const;
    const TestOutcome& with_zeros(const PlannedTest& test);
    bool may_be_our_error(const CompileError& error) const;
    Opinion opinion_on_luck(const PlannedTest& test);
    Opinion opinion_on(const PlannedTest& test, const Dispute& dispute);

    const Marking& marking_;
    const Build& build_;
    const Runner& runner_;
    PlainTwin plain_;
    TestOutcomes with_zeros_;
    std::set<std::pair<std::string, std::string>> lost_;  ///< The criteria that nothing can win back.
};

}  // namespace grader
