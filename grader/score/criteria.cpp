#include "score/criteria.h"

#include <algorithm>

namespace grader {
namespace {

void score_criterion(const Criterion& criterion, const std::vector<CriterionResult>& all,
                     CriterionResult& result) {
    result.id = criterion.id;
    result.title = criterion.title;
    result.hint = criterion.hint;
    result.out_of = criterion.marks;
    if (!result.tests.empty()) result.status = result.status_by_tests();
    for (const std::string& need : criterion.needs) {
        const Status needed = std::ranges::find(all, need, &CriterionResult::id)->status;
        if (result.status != Status::passed || needed == Status::passed) continue;
        result.status = needed;
        result.unmet_need = need;
    }
    result.marks = result.status == Status::passed ? criterion.marks : Marks();
}

}  // namespace

QuestionResult scored(const Question& question, QuestionResult result) {
    result.id = question.id;
    result.out_of = question.out_of();
    result.test_marks = Marks();
    result.status = Status::passed;
    for (std::size_t index = 0; index < question.criteria.size(); ++index) {
        CriterionResult& criterion = result.criteria.at(index);
        score_criterion(question.criteria[index], result.criteria, criterion);
        result.test_marks += criterion.marks;
        if (result.status == Status::passed) result.status = criterion.status;
    }
    const bool broken = std::ranges::count(result.findings, Effect::zero, &Finding::effect) > 0;
    result.marks = broken ? Marks() : result.test_marks;
    if (broken) result.status = Status::rule_broken;
    return result;
}

}  // namespace grader
