#include "score/differences.h"

#include <algorithm>

#include "score/criteria.h"
#include "score/disputes.h"

namespace grader {
namespace {

using Why = TestDifference::Why;

QuestionFacts as_run_plainly(QuestionFacts facts) {
    for (TestFacts& test : facts.tests) {
        if (!test.plain_run) continue;
        test.result.status = test.plain_run->status;
        test.dispute = {};
        if (test.result.status == Status::passed) facts.refusal.reset();
    }
    return facts;
}

Status status_in(const QuestionResult& result, const TestFacts& test) {
    const auto& tests = std::ranges::find(result.criteria, test.criterion, &CriterionResult::id)->tests;
    return std::ranges::find(tests, test.result.name, &TestResult::name)->status;
}

Why why_for(Cause cause) {
    switch (cause) {
        case Cause::undefined_behaviour:
        case Cause::compiler:
            return Why::undefined_behaviour;
        case Cause::unset_value:
            return Why::unset_value;
        case Cause::time:
            return Why::time;
        case Cause::stack:
            return Why::stack;
        case Cause::memory:
            return Why::memory;
        case Cause::build:
        case Cause::child:
        case Cause::handler:
            return Why::our_build;
        default:
            return Why::unexplained;
    }
}

Why why_only_we_pass(const TestFacts& test, const QuestionFacts& first, const Observations& seen) {
    if (test.result.status != Status::passed)
        return test.dispute.opinion == Opinion::passes ? why_for(test.dispute.cause) : Why::follow_through;
    if (test.plain_run->status == Status::timed_out) return Why::time;
    if (test.plain_run->status != Status::compile_error) return Why::unexplained;
    const auto has_error = [](const TestFacts& each) { return each.compile_error.has_value(); };
    const bool was_salvaged =
        std::ranges::any_of(first.tests, has_error) || !seen.refused_calls.empty() || !seen.asides.empty();
    return was_salvaged ? Why::salvage : Why::lenient_build;
}

TestDifference::Effect effect_of_loss(const TestFacts& test, const Question& question) {
    if (is_for_review(test, question) || !test.doubt.empty()) return TestDifference::Effect::review;
    if (test.dispute.is_about_undefined_behaviour() &&
        question.undefined_behaviour == UndefinedBehaviour::fail)
        return TestDifference::Effect::setting;
    return TestDifference::Effect::silent;
}

std::string account_of(const TestFacts& test, const QuestionFacts& facts) {
    if (test.result.failure) return test.result.failure->got;
    if (test.compile_error) return test.compile_error->message;
    return facts.refusal ? facts.refusal->error.message : "";
}

}  // namespace

Comparison compare_with_plain(const Assignment& assignment, const Observations& seen) {
    const Score ours = score(assignment, seen);
    Comparison comparison;
    for (const QuestionResult& result : ours.questions) {
        const Question& question = *assignment.question(result.id);
        const QuestionFacts& first = *seen.first_try(result.id);
        const Marks plain_marks = scored(question, as_run_plainly(first)).marks;
        comparison.marks += result.marks;
        comparison.plain_marks += plain_marks;
        for (const TestFacts& test : first.tests) {
            const Status status = status_in(result, test);
            if (!test.plain_run || status == Status::skipped ||
                (status == Status::passed) == (test.plain_run->status == Status::passed))
                continue;
            TestDifference difference{.question = result.id,
                                      .test = test.result.name,
                                      .ours = status,
                                      .plain = test.plain_run->status};
            if (status == Status::passed) {
                difference.why = why_only_we_pass(test, first, seen);
                difference.effect = TestDifference::Effect::helps;
                difference.account = test.plain_run->account;
            } else {
                difference.why = why_for(test.dispute.cause);
                difference.effect = plain_marks > result.marks ? effect_of_loss(test, question)
                                                               : TestDifference::Effect::none;
                difference.account = account_of(test, first);
            }
            comparison.differences.push_back(std::move(difference));
        }
    }
    return comparison;
}

}  // namespace grader
