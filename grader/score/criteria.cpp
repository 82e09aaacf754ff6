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
        result.tests.push_back(test.result);
        if (!result.compile_error) result.compile_error = test.compile_error;
    }
    result.status = facts.refusal ? facts.refusal->status : result.status_by_tests();
    // Code that passes no test has not shown that it frees anything.
    if (criterion.is_about_leaks && !facts.refusal && result.tests.empty() && !facts.tests.empty())
        result.status = facts.tests.front().result.status;
    if (facts.refusal && result.status == Status::compile_error) result.compile_error = facts.refusal->error;
    // Follow-through is planned before clang-tidy has run, and so as if it found nothing.
    if (const auto checked = std::ranges::find(facts.checks, criterion.id, &CheckFacts::criterion);
        checked != facts.checks.end())
        apply_checks(*checked, result);
    result.marks = result.status == Status::passed ? criterion.marks : Marks();
    if (const auto passed = std::ranges::count(result.tests, Status::passed, &TestResult::status);
        criterion.is_proportional && passed > 0)
        result.marks = criterion.marks.share(
            passed, std::ssize(result.tests) -
                        std::ranges::count(result.tests, Status::skipped, &TestResult::status));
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
