#include "pipeline/context.h"

#include <algorithm>

#include "course/test_plan.h"
#include "run/program/cases.h"
#include "support/errors.h"
#include "support/parallel.h"

namespace grader {

Context::Context(Assignment assignment, GradingOptions options)
    : assignment_(std::move(assignment)),
      options_(std::move(options)),
      builds_(assignment_, options_.hidden_tests, options_.on_progress) {}

const std::vector<PlannedTest>& Context::plan() const {
    const std::scoped_lock lock(planning_);
    if (plan_) return *plan_;
    const std::vector<const Question*> questions = assignment_.questions();
    std::vector<PlannedTest> found;
    if (std::ranges::count(questions, QuestionKind::function, &Question::kind) > 0)
        found = list_tests(builds_.suite(), assignment_);
    for (const Question* question : questions) {
        if (question->kind == QuestionKind::program)
            std::ranges::move(list_cases(assignment_, *question, options_.hidden_tests),
                              std::back_inserter(found));
    }
    return plan_.emplace(plan_tests(assignment_, found));
}

std::vector<PlannedTest> Context::tests_of(const std::vector<const Question*>& questions) const {
    std::vector<PlannedTest> tests;
    if (!options_.run_tests) return tests;
    std::ranges::copy_if(plan(), std::back_inserter(tests), [&](const PlannedTest& test) {
        return std::ranges::count(questions, test.question, &Question::id) > 0;
    });
    return tests;
}

TestOutcomes run_trial(const Context& context, const Words& preloaded,
                       const std::function<TestOutcomes(Zygote&)>& trial) {
    for (int attempt = 0; attempt < tries_when_starved; ++attempt) {
        try {
            Zygote zygote(
                {.command = Words{context.builds().tools().worker} + preloaded, .fixed_addresses = true});
            return trial(zygote);
        } catch (const Starved&) {
            continue;
        }
    }
    throw Fault("the machine is too busy to run the tests");
}

QuestionResult untested(const Context& context, const Question& question, const Refusal& refusal) {
    TestOutcomes outcomes;
    for (const PlannedTest& test : context.tests_of({&question}))
        outcomes[test.name].result = {test.name, test.hidden, refusal.status};
    QuestionResult result = tested(context, question, outcomes);
    for (CriterionResult& criterion : result.criteria) {
        criterion.status = refusal.status;
        if (refusal.status == Status::compile_error) criterion.compile_error = refusal.error;
    }
    return result;
}

QuestionResult tested(const Context& context, const Question& question, const TestOutcomes& outcomes) {
    QuestionResult result{.file = question.files.front()};
    const std::vector<PlannedTest> tests = context.tests_of({&question});
    for (const Criterion& criterion : question.criteria) {
        CriterionResult& entry = result.criteria.emplace_back();
        for (const PlannedTest& test : tests) {
            if (test.criterion != criterion.id) continue;
            const TestOutcome& outcome = outcomes.at(test.name);
            entry.tests.push_back(outcome.result);
            if (!entry.compile_error) entry.compile_error = outcome.compile_error;
        }
    }
    return result;
}

void Verdict::add_remarks_of(const Verdict& other) {
    notes.insert(notes.end(), other.notes.begin(), other.notes.end());
    findings.insert(findings.end(), other.findings.begin(), other.findings.end());
    is_repeatable = is_repeatable && other.is_repeatable;
}

Verdict verdict_from(const TestOutcomes& outcomes, const std::string& file) {
    Verdict verdict;
    for (const auto& [name, outcome] : outcomes) {
        if (!outcome.doubt.empty())
            verdict.notes.push_back({"unexplained", file + ": " + outcome.doubt, true, file});
        if (!outcome.doubt.empty() || outcome.result.status == Status::timed_out)
            verdict.is_repeatable = false;
    }
    return verdict;
}

}  // namespace grader
