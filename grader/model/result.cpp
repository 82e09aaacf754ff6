#include "model/result.h"

#include <algorithm>

namespace grader {

const TestResult* CriterionResult::smallest_failure() const {
    const TestResult* smallest = nullptr;
    for (const TestResult& test : tests) {
        if (!test.failure) continue;
        const bool is_as_visible = smallest != nullptr && test.hidden == smallest->hidden;
        if (smallest == nullptr ||
            (is_as_visible ? test.failure->is_smaller_than(*smallest->failure) : !test.hidden))
            smallest = &test;
    }
    return smallest;
}

const CompileError* CriterionResult::deciding_error() const {
    return compile_error && (status == Status::compile_error || smallest_failure() == nullptr)
               ? &*compile_error
               : nullptr;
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
