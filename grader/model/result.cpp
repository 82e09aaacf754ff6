#include "model/result.h"

#include <algorithm>

namespace grader {

Status CriterionResult::status_by_tests() const {
    bool any_passed = false;
    for (const TestResult& test : tests) {
        if (test.status != Status::passed && test.status != Status::skipped) return test.status;
        any_passed = any_passed || test.status == Status::passed;
    }
    return any_passed || tests.empty() ? Status::passed : Status::skipped;
}

bool CriterionResult::is_up_to_hidden_tests() const {
    return std::ranges::any_of(tests, &TestResult::hidden) &&
           std::ranges::all_of(
               tests, [](const TestResult& test) { return test.hidden || test.status == Status::passed; });
}

const TestResult* CriterionResult::smallest_failure() const {
    const TestResult* smallest = nullptr;
    std::size_t least = 0;
    for (const TestResult& test : tests) {
        if (!test.failure) continue;
        const std::size_t size = test.failure->call.size();
        if (smallest != nullptr && size >= least) continue;
        smallest = &test;
        least = size;
    }
    return smallest;
}

const CompileError* CriterionResult::deciding_error() const {
    return compile_error && (status == Status::compile_error || smallest_failure() == nullptr)
               ? &*compile_error
               : nullptr;
}

bool QuestionResult::lost_test_marks() const {
    Marks without_checks = test_marks;
    for (const CriterionResult& criterion : criteria) {
        if (!criterion.checks.empty() || criterion.status == Status::untidy)
            without_checks += criterion.out_of - criterion.marks;
    }
    return without_checks < out_of;
}

bool QuestionResult::is_up_to_hidden_tests() const {
    const auto costs_openly = [](const Finding& finding) {
        return finding.effect == Effect::zero && !finding.hidden;
    };
    const auto is_lost_openly = [](const CriterionResult& criterion) {
        return criterion.status != Status::passed && criterion.status != Status::untidy &&
               criterion.unmet_need.empty() && !criterion.is_up_to_hidden_tests();
    };
    return std::ranges::none_of(all_findings(), costs_openly) &&
           std::ranges::none_of(criteria, is_lost_openly);
}

std::vector<Finding> QuestionResult::all_findings() const {
    std::vector<Finding> all = findings;
    for (const CriterionResult& criterion : criteria) {
        for (const Finding& finding : criterion.findings) {
            if (std::ranges::count(all, finding) == 0) all.push_back(finding);
        }
    }
    return all;
}

Marks QuestionResult::marks_of(const std::string& criterion) const {
    const auto found = std::ranges::find(criteria, criterion, &CriterionResult::id);
    return found == criteria.end() ? Marks() : found->marks;
}

Marks PartResult::marks() const { return sum_of(questions, &QuestionResult::marks); }
Marks PartResult::out_of() const { return sum_of(questions, &QuestionResult::out_of); }

Marks Result::marks() const { return sum_of(parts, &PartResult::marks); }
Marks Result::out_of() const { return sum_of(parts, &PartResult::out_of); }

bool Result::needs_review() const {
    const auto any_for_review = [](const std::vector<Finding>& found) {
        return std::ranges::any_of(found, [](const Finding& each) { return each.effect == Effect::review; });
    };
    return std::ranges::any_of(notes, &Note::review) || any_for_review(findings) ||
           std::ranges::any_of(questions(),
                               [&](const QuestionResult* each) { return any_for_review(each->findings); });
}

std::vector<const QuestionResult*> Result::questions() const {
    std::vector<const QuestionResult*> all;
    for (const PartResult& part : parts) {
        for (const QuestionResult& question : part.questions) all.push_back(&question);
    }
    return all;
}

}  // namespace grader
