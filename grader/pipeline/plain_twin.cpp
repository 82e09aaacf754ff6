#include "pipeline/plain_twin.h"

#include <algorithm>

namespace grader {

PlainTwin::Twin& PlainTwin::twin(PlainWay way) {
    if (!twins_.contains(way)) twins_[way].build = usual_.plainly(usual_, way);
    return twins_.at(way);
}

const TestOutcome& PlainTwin::outcome_of(const PlannedTest& test, PlainWay way) {
    Twin& plain = twin(way);
    return outcome_in(plain.build, runner_, test, plain.outcomes);
}

Effort PlainTwin::effort_to_pass(const PlannedTest& test) const {
    Effort effort;
    for (const auto& [way, plain] : twins_) {
        const auto known = plain.outcomes.find(test.name);
        if (known != plain.outcomes.end() && known->second.result.status == Status::passed)
            effort.add(known->second.effort);
    }
    return effort;
}

const TestOutcome& outcome_in(const Build& build, const Runner& runner, const PlannedTest& test,
                              TestOutcomes& known) {
    if (known.contains(test.name)) return known.at(test.name);
    const std::vector<QuestionFacts>& questions = build.built.facts.questions;
    if (const auto& refusal = std::ranges::find(questions, test.question, &QuestionFacts::id)->refusal)
        return known[test.name] = {.result = {test.name, test.hidden, refusal->status},
                                   .compile_error = refusal->error};
    known.merge(build.run(runner.for_one_test(test.name, build.built)));
    return known.at(test.name);
}

}  // namespace grader
