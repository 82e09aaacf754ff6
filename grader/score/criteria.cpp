#include "score/criteria.h"

#include <algorithm>

#include "model/usage.h"
#include "score/disputes.h"
#include "score/statuses.h"

namespace grader {
namespace {

void apply_checks(const CheckFacts& checked, CriterionResult& result) {
    result.findings = checked.findings;
    if (!result.findings.empty()) result.status = Status::untidy;
    if (checked.refusal) result.status = checked.refusal->status;
    if (checked.refusal && result.status == Status::compile_error)
        result.compile_error = checked.refusal->error;
}

/// Nobody loses marks for a finding that is in doubt. What code lacks is not judged if it cannot be run at
/// all.
std::vector<Finding> findings_that_count(const QuestionFacts& facts) {
    std::vector<Finding> findings;
    for (Finding finding : facts.findings) {
        if (facts.refusal && finding.rule == must_use_rule) continue;
        if (const auto doubt = std::exchange(finding.doubt, std::nullopt)) {
            finding.effect = std::min(finding.effect, Effect::review);
            finding.message += ", unless " + *doubt;
        }
        findings.push_back(std::move(finding));
    }
    return findings;
}

/// A skip is excused only if the solution causes it too. Otherwise the work has kept the test from looking.
TestResult verdict_on(const TestFacts& test, const Question& question) {
    TestResult result = test.result;
    if (is_earned_plainly(test, question))
        return {.name = result.name, .hidden = result.hidden, .is_bug = result.is_bug};
    if (!test.skips_for_this_work) return result;
    result.status = Status::wrong_answer;
    result.failure = {.call = result.name,
                      .got = "skipped itself",
                      .detail = "A test that your code causes to be skipped earns nothing."};
    return result;
}

/// Each test that was not skipped has an equal share, of which its score may earn a part.
Marks proportional_marks(const Criterion& criterion, const Question& question, const QuestionFacts& facts) {
    std::int64_t counted = 0;
    std::int64_t passed = 0;
    double credit = 0;
    for (const TestFacts& test : facts.tests) {
        const Status status = verdict_on(test, question).status;
        if (test.criterion != criterion.id || status == Status::skipped) continue;
        ++counted;
        if (status == Status::passed) {
            ++passed;
        } else {
            credit += test.credit;
        }
    }
    if (counted == 0) return {};
    return criterion.marks.share(Marks::whole(passed), Marks::whole(counted)) +
           Marks::nearest(criterion.marks.number() * credit / static_cast<double>(counted));
}

CriterionResult scored(const Criterion& criterion, const Question& question, const QuestionFacts& facts,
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
        result.tests.push_back(verdict_on(test, question));
        if (!result.compile_error) result.compile_error = test.compile_error;
    }
    result.status = facts.refusal ? facts.refusal->status : status_by_tests(result);
    // Code that passes no test has not shown that it frees anything.
    if (criterion.is_about_leaks && !facts.refusal && result.tests.empty() && !facts.tests.empty()) {
        const TestFacts& first = facts.tests.front();
        result.status = first.skips_for_this_work ? Status::wrong_answer : first.result.status;
    }
    if (facts.refusal && result.status == Status::compile_error) result.compile_error = facts.refusal->error;
    // Follow-through is planned before clang-tidy has run, and so as if it found nothing.
    if (const auto checked = std::ranges::find(facts.checks, criterion.id, &CheckFacts::criterion);
        checked != facts.checks.end())
        apply_checks(*checked, result);
    result.marks = result.status == Status::passed ? criterion.marks : Marks();
    if (!is_all_or_nothing(criterion) && !result.tests.empty())
        result.marks = proportional_marks(criterion, question, facts);
    for (const std::string& need : criterion.needs) {
        const Status needed = std::ranges::find(earlier, need, &CriterionResult::id)->status;
        if (result.marks == Marks() || needed == Status::passed) continue;
        result.marks = Marks();
        if (result.status != Status::passed) continue;
        result.status = needed;
        result.unmet_need = need;
    }
    return result;
}

}  // namespace

QuestionResult scored(const Question& question, const QuestionFacts& facts) {
    QuestionResult result{.id = question.id,
                          .file = facts.file,
                          .line = facts.line,
                          .out_of = question.out_of(),
                          .findings = findings_that_count(facts),
                          .followed_through = facts.stand_ins,
                          .remarks = facts.remarks,
                          .shares_process = question.shares_process,
                          .clues = facts.clues,
                          .markers_share = question.markers_share(),
                          .walk = facts.walk};
    for (const Criterion& each : question.criteria) {
        const CriterionResult& criterion =
            result.criteria.emplace_back(scored(each, question, facts, result.criteria));
        result.test_marks += criterion.marks;
    }
    result.status = status_of(result);
    result.marks = result.status == Status::rule_broken ? Marks() : result.test_marks;
    return result;
}

}  // namespace grader
