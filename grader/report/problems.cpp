#include "report/problems.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>

#include "model/names.h"
#include "report/explanations.h"
#include "support/text.h"

namespace grader {
namespace {

/// `charged` is the question or the criterion that it costs.
Problem problem_of(const Finding& finding, const std::string& charged) {
    Problem problem{
        .check = finding.rule, .title = finding.rule, .message = finding.message, .where = finding.where};
    if (finding.effect == Effect::zero) {
        problem.gravity = Gravity::costs_marks;
        problem.title = fmt::format("{} scores 0: {}", charged, finding.rule);
    } else if (finding.effect == Effect::review) {
        problem.gravity = Gravity::warning;
        problem.message += "\na marker will look at this, and may give zero";
    }
    if (!finding.hint.empty()) problem.message += "\nhint: " + finding.hint;
    return problem;
}

/// The other questions and criteria that are lost to the fault of this one.
std::vector<std::string> knock_ons_of(const CriterionResult& criterion, const QuestionResult& question,
                                      const Result& result) {
    const auto first_lost = std::ranges::find_if(question.criteria, [](const CriterionResult& it) {
        return it.status != Status::passed && !it.repeats;
    });
    std::vector<std::string> names;
    for (const QuestionResult* other : result.questions()) {
        for (const CriterionResult& each : other->criteria) {
            const bool follows = each.repeats == Repeat{question.id, criterion.id} ||
                                 (each.repeats == Repeat{question.id} && &criterion == &*first_lost);
            const std::string name = other == &question ? other->id + "." + each.id : other->id;
            if (follows && !contains(names, name)) names.push_back(name);
        }
    }
    return names;
}

Problem problem_of(const CriterionResult& criterion, const QuestionResult& question, const Result& result) {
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
    if (const Explanation* mistake = mistake_behind(criterion)) problem.where = mistake->where;
    if (const auto others = knock_ons_of(criterion, question, result); !others.empty())
        problem.message += fmt::format("\nMend this first: marks are also lost in {}.", a_few_of(others));
    return problem;
}

std::vector<Problem> problems_of(const QuestionResult& question, const Result& result) {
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
        for (const Finding& finding : criterion.findings)
            problems.push_back(problem_of(finding, question.id + "." + criterion.id));
        if (criterion.status != Status::passed && !criterion.repeats && criterion.findings.empty())
            problems.push_back(problem_of(criterion, question, result));
    }
    for (const Explanation& clue : question.clues)
        problems.push_back({Gravity::warning, clue.id, question.id + ": " + clue.id,
                            clue.problem + "\n" + clue.remedy, clue.where});
    return problems;
}

}  // namespace

std::vector<Problem> problems_in(const Result& result) {
    std::vector<Problem> problems;
    std::vector<Problem> later;
    for (const QuestionResult* question : result.questions()) {
        std::vector<Problem> own = problems_of(*question, result);
        const auto first = std::ranges::min_element(own, {}, &Problem::gravity);
        for (auto each = own.begin(); each != own.end(); ++each) {
            if (each == first) {
                problems.push_back(std::move(*each));
            } else {
                later.push_back(std::move(*each));
            }
        }
    }
    problems.insert(problems.end(), later.begin(), later.end());
    for (const Finding& finding : result.findings) problems.push_back(problem_of(finding, ""));
    for (const Note& note : result.notes) {
        problems.push_back({note.review ? Gravity::warning : Gravity::remark,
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
