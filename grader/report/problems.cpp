#include "report/problems.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <tuple>

#include "model/names.h"
#include "report/explanations.h"
#include "support/text.h"

namespace grader {
namespace {

Problem problem_of(const Finding& finding, const std::string& question) {
    Problem problem{
        .check = finding.rule, .title = finding.rule, .message = finding.message, .where = finding.where};
    if (finding.effect == Effect::zero) {
        problem.gravity = Gravity::costs_marks;
        problem.title = fmt::format("{} scores 0: {}", question, finding.rule);
    } else if (finding.effect == Effect::review) {
        problem.gravity = Gravity::for_review;
        problem.message += "\na marker will look at this, and may give zero";
    }
    if (!finding.hint.empty()) problem.message += "\nhint: " + finding.hint;
    return problem;
}

Problem problem_of(const CriterionResult& criterion, const QuestionResult& question) {
    const std::string check = question.id + "." + criterion.id;
    Problem problem{Gravity::costs_marks,
                    check,
                    fmt::format("{}: {}", check, phrase_for(criterion.status)),
                    trimmed(explain_criterion(criterion)),
                    {question.file, question.line}};
    const TestResult* test = criterion.smallest_failure();
    if (criterion.compile_error && criterion.status == Status::compile_error) {
        problem.title = question.id + " does not compile";
        problem.message = trimmed(explain_compile_error(*criterion.compile_error));
        if (criterion.compile_error->where.line > 0) problem.where = criterion.compile_error->where;
    } else if (test != nullptr && test->failure && test->failure->where) {
        problem.where = *test->failure->where;
    }
    return problem;
}

std::vector<Problem> problems_of(const QuestionResult& question) {
    std::vector<Problem> problems;
    for (const Finding& finding : question.findings) problems.push_back(problem_of(finding, question.id));
    if (question.status == Status::not_attempted) {
        problems.push_back({Gravity::costs_marks,
                            question.id,
                            question.id + ": not attempted",
                            trimmed(question.id + " is not written yet.\n" + joined(question.remarks, "\n")),
                            {question.file, question.line}});
        return problems;
    }
    for (const CriterionResult& criterion : question.criteria) {
        if (criterion.status != Status::passed) problems.push_back(problem_of(criterion, question));
    }
    return problems;
}

}  // namespace

std::vector<Problem> problems_in(const Result& result) {
    std::vector<Problem> problems;
    std::vector<Problem> later;
    for (const QuestionResult* question : result.questions()) {
        std::vector<Problem> own = problems_of(*question);
        const auto first = std::ranges::min_element(own, {}, &Problem::gravity);
        for (auto each = own.begin(); each != own.end(); ++each)
            (each == first ? problems : later).push_back(std::move(*each));
    }
    problems.insert(problems.end(), later.begin(), later.end());
    for (const Finding& finding : result.findings) problems.push_back(problem_of(finding, ""));
    for (const Note& note : result.notes) {
        problems.push_back({note.review ? Gravity::for_review : Gravity::remark,
                            note.kind,
                            note.review ? "for review" : "note",
                            note.message,
                            {note.file}});
    }

    std::set<std::tuple<std::string, std::string, Location>> seen;
    std::vector<Problem> distinct;
    for (Problem& problem : problems) {
        problem.where.line = std::max(problem.where.line, 1);
        if (seen.emplace(problem.title, problem.message, problem.where).second)
            distinct.push_back(std::move(problem));
    }
    return distinct;
}

}  // namespace grader
