#include "pipeline/context.h"

#include <algorithm>

#include "course/test_plan.h"
#include "run/calls/relay.h"
#include "run/program/cases.h"
#include "run/program/contest/entry.h"

namespace grader {

const std::vector<PlannedTest>& Context::plan() {
    const std::scoped_lock lock(planning_);
    if (plan_) return *plan_;
    std::vector<PlannedTest> found;
    if (!builds_.inputs().calls.empty()) found = list_tests(builds_.test_program(), assignment_);
    for (const Question* question : assignment_.questions()) {
        if (question->kind == QuestionKind::program)
            std::ranges::move(list_cases(assignment_, *question, options_.hidden_tests),
                              std::back_inserter(found));
    }
    return plan_.emplace(plan_tests(assignment_, found));
}

Observations Context::run_tests(const Target& target, Built built) {
    const auto is_asked = [&](const std::string& id) {
        return std::ranges::count(target.questions, id, &Question::id) > 0;
    };
    std::erase_if(built.facts.questions, [&](const QuestionFacts& facts) { return !is_asked(facts.id); });
    Runner runner{assignment_, builds_.tools(), options_.isolation, built};
    if (options_.run_tests)
        std::ranges::copy_if(plan(), std::back_inserter(runner.tests), is_asked, &PlannedTest::question);
    if (runner.runnable().empty()) return runner.observed({});
    return runner.observed(
        (target.kind == QuestionKind::program ? run_entry : run_calls)(runner, builds_.host_for(target)));
}

std::string Context::cache_name(std::string_view kind, Hash inputs) {
    return std::string(kind) + "-" +
           inputs.add(builds_.tools().grader_stamp).add(builds_.inputs().machine_hash).hex();
}

}  // namespace grader
