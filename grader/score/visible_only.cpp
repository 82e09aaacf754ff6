#include "score/visible_only.h"

#include <algorithm>

#include "score/statuses.h"

namespace grader {
namespace {

void forget_hidden_tests(CriterionResult& criterion) {
    const bool had_hidden_error = criterion.compile_error && criterion.compile_error->hidden;
    if (had_hidden_error) criterion.compile_error.reset();
    std::erase_if(criterion.findings, [](const Finding& finding) { return finding.hidden; });
    if (!criterion.checks.empty()) {
        // What it needs may have been lost to a hidden test.
        if (had_hidden_error || criterion.status == Status::untidy || !criterion.unmet_need.empty())
            criterion.status = criterion.findings.empty() ? Status::passed : Status::untidy;
    } else if (!criterion.tests.empty() && criterion.status != Status::not_attempted) {
        std::erase_if(criterion.tests, [](const TestResult& test) { return test.hidden; });
        criterion.status = status_by_tests(criterion);
    }
    criterion.unmet_need.clear();
}

void forget_hidden_tests(QuestionResult& question) {
    question.remarks.clear();
    std::erase_if(question.findings, [](const Finding& finding) { return finding.hidden; });
    for (CriterionResult& criterion : question.criteria) forget_hidden_tests(criterion);
    question.status = status_of(question);
    // A clue would tell that a hidden test failed.
    if (std::ranges::none_of(question.criteria, &CriterionResult::smallest_failure)) question.clues.clear();
}

}  // namespace

Result by_visible_tests(Result result) {
    std::erase_if(result.notes, [](const Note& note) { return note.hidden; });
    std::erase_if(result.findings, [](const Finding& finding) { return finding.hidden; });
    for (PartResult& part : result.parts) {
        for (QuestionResult& question : part.questions) forget_hidden_tests(question);
    }
    return result;
}

}  // namespace grader
