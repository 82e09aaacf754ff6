#include "pipeline/context.h"

#include <algorithm>

#include "course/test_plan.h"
#include "intake/intake.h"
#include "pipeline/suites.h"
#include "run/calls/relay.h"
#include "run/program/cases.h"
#include "run/program/contest/entry.h"
#include "run/suite/linked.h"

namespace grader {

const std::vector<PlannedTest>& Context::plan() {
    const std::scoped_lock lock(planning_);
    if (plan_) return *plan_;
    std::vector<PlannedTest> found;
    if (!builds_.inputs().calls.empty()) found = list_tests(builds_.test_program(), assignment_);
    for (const Question* question : assignment_.questions()) {
        if (question->kind == QuestionKind::suite)
            std::ranges::move(tests_of_suite(*this, *question), std::back_inserter(found));
        if (question->kind == QuestionKind::contest)
            std::ranges::move(list_cases(assignment_, *question, options_.hidden_tests),
                              std::back_inserter(found));
    }
    return plan_.emplace(plan_tests(assignment_, found));
}

Observations Context::run_tests(const Target& target, Built built,
                                const std::function<bool(const PlannedTest&)>& is_built) {
    const auto is_asked = [&](const std::string& id) {
        return std::ranges::count(target.questions, id, &Question::id) > 0;
    };
    std::erase_if(built.facts.questions, [&](const QuestionFacts& facts) { return !is_asked(facts.id); });
    Runner runner{assignment_, builds_.tools(), options_.isolation, built, {}, target.checks_leaks()};
    if (options_.run_tests)
        std::ranges::copy_if(plan(), std::back_inserter(runner.tests), is_asked, &PlannedTest::question);
    if (is_built) std::erase_if(runner.tests, std::not_fn(is_built));
    if (runner.runnable().empty()) return runner.observed({});
    const auto way = target.kind == QuestionKind::contest ? run_entry
                     : target.kind == QuestionKind::suite ? run_linked
                                                          : run_calls;
    return runner.observed(way(runner, builds_.host_for(target)));
}

Texts Context::texts_for(const Target& target, const Submission& submission,
                         std::vector<std::string>& remarks) const {
    Texts texts;
    for (const std::string& file : target.files) {
        if (submission.files.contains(file)) {
            for (const std::string& name : files_used_by(submission, file))
                texts[name] = submission.files.at(name).text;
            continue;
        }
        const fs::path starter = assignment_.starter_folder() / file;
        texts[file] = fs::exists(starter) ? read_input(starter) : "";
        remarks.push_back(
            file + (fs::exists(starter) ? " was not found, so the starter's was used." : " was not found."));
    }
    return texts;
}

std::string Context::cache_name(std::string_view kind, Hash inputs) {
    return std::string(kind) + "-" +
           inputs.add(builds_.tools().grader_stamp).add(builds_.inputs().machine_hash).hex();
}

}  // namespace grader
