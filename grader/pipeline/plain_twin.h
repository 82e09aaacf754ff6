#pragma once

#include "kinds/kind.h"

namespace grader {

/// The plain builds of one usual build. Each is made, and each test run in it, when that is first needed.
class PlainTwin {
public:
    /// `runner` has the usual build's tests.
    PlainTwin(const Build& usual, const Runner& runner) : usual_(usual), runner_(runner) {}

    const Built& built(PlainWay way) { return twin(way).build.built; }
    /// A compile error if there is no such build.
    const TestOutcome& outcome_of(const PlannedTest& test, PlainWay way);
    /// The most that the test took in any of them in which it has been run, and has passed.
    Effort effort_to_pass(const PlannedTest& test) const;

private:
    struct Twin {
        Build build;
        TestOutcomes outcomes;
    };

    Twin& twin(PlainWay way);

    const Build& usual_;
    const Runner& runner_;
    std::map<PlainWay, Twin> twins_;
};

/// The outcome of one of the runner's tests in a build of its work. `known` keeps all that have had to run.
const TestOutcome& outcome_in(const Build& build, const Runner& runner, const PlannedTest& test,
                              TestOutcomes& known);

}  // namespace grader
