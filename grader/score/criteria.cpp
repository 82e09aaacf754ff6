#include "score/criteria.h"

#include <algorithm>

namespace grader {
namespace {

void apply_checks(const CheckFacts& checked, CriterionResult& result) {
    result.findings = checked.findings;
    if (!result.findings.empty()) result.status = Status::untidy;
    if (checked.refusal) result.status = checked.refusal->status;
    if (checked.refusal && result.status == Status::compile_error)
        result.compile_error = checked.refusal->error;
}

/// A skip is excused only if the solution causes it too. Otherwise the work has kept the test from looking.
TestResult verdict_on(const TestFacts& test) {
    TestResult result = test.result;
    if (!test.skips_for_this_work) return result;
    result.status = Status::wrong_answer;
    result.failure = {.call = result.name,
                      .got = "skipped itself",
                      .detail = "A test that your code causes to be skipped earns nothing."};
    return result;
}

/// Each test that was not skipped has an equal share, of which a checker may give a part.
Marks proportional_marks(const Criterion& criterion, const QuestionFacts& facts) {
    std::int64_t counted = 0;
    Marks earned;
    for (const TestFacts& test : facts.tests) {
        const Status status = verdict_on(test).status;
        if (test.criterion != criterion.id || status == Status::skipped) continue;
        ++counted;
        earned += status == Status::passed ? Marks::whole(1) : test.credit;
    }
    return counted == 0 ? Marks() : criterion.marks.share(earned, Marks::whole(counted));
}

CriterionResult scored(const Criterion& criterion, const QuestionFacts& facts,
                       const std::vector<CriterionResult>& earlier) {
    CriterionResult result{.id = criterion.id,
                           .title = criterion.title,
                           .out_of = criterion.marks,
                           .hint = criterion.hint,
                           .checks = criterion.checks};
    for (const TestFacts& test : facts.tests) {
        if (criterion.is_about_leaks && test.result.status == Status::passed)
            result.tests.push_back({test.result.name, test.result.hidden,
                                    test.leak ? Status::leaked : Status::passed, test.leak});
        if (test.criterion != criterion.id) continue;
        result.tests.push_back(verdict_on(test));
        if (!result.compile_error) result.compile_error = test.compile_error;
    }
    result.status = facts.refusal ? facts.refusal->status : result.status_by_tests();
    // Code that passes no test has not shown that it frees anything.
    if (criterion.is_about_leaks && !facts.refusal && result.tests.empty() && !facts.tests.empty())
        result.status = verdict_on(facts.tests.front()).status;
    if (facts.refusal && result.status == Status::compile_error) result.compile_error = facts.refusal->error;
    // Follow-through is planned before clang-tidy has run, and so as if it found nothing.
    if (const auto checked = std::ranges::find(facts.checks, criterion.id, &CheckFacts::criterion);
        checked != facts.checks.end())
        apply_checks(*checked, result);
    result.marks = result.status == Status::passed ? criterion.marks : Marks();
    if (criterion.is_proportional && !result.tests.empty())
        result.marks = proportional_marks(criterion, facts);
    for (const std::string& need : criterion.needs) {
        const Status needed = std::ranges::find(earlier, need, &CriterionResult::id)->status;
        if (result.marks == Marks() || needed == Status::passed) continue;
        result.marks = Marks();
        if (result.status == Status::passed)
            std::tie(result.status, result.unmet_need) = std::tie(needed, need);
    }
    return result;
}

}  // namespace

QuestionResult scored(const Question& question, const QuestionFacts& facts) {
    QuestionResult result{.id = question.id,
                          .file = facts.file,
                          .line = facts.line,
                          .out_of = question.out_of(),
                          .findings = facts.findings,
                          .followed_through = facts.stand_ins,
                          .remarks = facts.remarks,
                          .shares_process = question.kind == QuestionKind::suite,
                          .clues = facts.clues,
                          .markers_share = question.markers_share()};
    for (const Criterion& each : question.criteria) {
        const CriterionResult& criterion = result.criteria.emplace_back(scored(each, facts, result.criteria));
        result.test_marks += criterion.marks;
        // A failed test says more of the work than a warning does.
        if (criterion.status != Status::passed &&
            (result.status == Status::passed || result.status == Status::untidy))
            result.status = criterion.status;
    }
    const bool broken = std::ranges::count(result.findings, Effect::zero, &Finding::effect) > 0;
    result.marks = broken ? Marks() : result.test_marks;
    if (broken) result.status = Status::rule_broken;
    return result;
}

}  // namespace grader
