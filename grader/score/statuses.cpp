#include "score/statuses.h"

#include <algorithm>

namespace grader {

Status status_by_tests(const CriterionResult& criterion) {
    bool any_passed = false;
    for (const TestResult& test : criterion.tests) {
        if (test.status != Status::passed && test.status != Status::skipped) return test.status;
        any_passed = any_passed || test.status == Status::passed;
    }
    return any_passed || criterion.tests.empty() ? Status::passed : Status::skipped;
}

Status status_of(const QuestionResult& question) {
    if (std::ranges::count(question.findings, Effect::zero, &Finding::effect) > 0) return Status::rule_broken;
    Status status = Status::passed;
    for (const CriterionResult& criterion : question.criteria) {
        if (criterion.status == Status::passed) continue;
        // A failed test says more of the work than a warning does.
        if (criterion.status != Status::untidy) return criterion.status;
        status = Status::untidy;
    }
    return status;
}

bool is_all_or_nothing(const Criterion& criterion) { return !criterion.is_proportional; }

bool lost_test_marks(const QuestionResult& question) {
    Marks without_checks = question.test_marks;
    for (const CriterionResult& criterion : question.criteria) {
        if (!criterion.checks.empty() || criterion.status == Status::untidy)
            without_checks += criterion.out_of - criterion.marks;
    }
    return without_checks < question.out_of;
}

bool is_up_to_hidden_tests(const CriterionResult& criterion) {
    const auto is_hidden_or_passed = [](const TestResult& test) {
        return test.hidden || test.status == Status::passed;
    };
    return std::ranges::any_of(criterion.tests, &TestResult::hidden) &&
           std::ranges::all_of(criterion.tests, is_hidden_or_passed);
}

bool only_hidden_tests_can_cost(const QuestionResult& question) {
    const auto costs_openly = [](const Finding& finding) {
        return finding.effect == Effect::zero && !finding.hidden;
    };
    const auto is_lost_openly = [](const CriterionResult& criterion) {
        return criterion.status != Status::passed && criterion.status != Status::untidy &&
               criterion.unmet_need.empty() && !is_up_to_hidden_tests(criterion);
    };
    return std::ranges::none_of(question.all_findings(), costs_openly) &&
           std::ranges::none_of(question.criteria, is_lost_openly);
}

}  // namespace grader
