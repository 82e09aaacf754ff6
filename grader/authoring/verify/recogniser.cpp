#include "authoring/verify/recogniser.h"

#include <algorithm>

#include "intake/intake.h"
#include "support/errors.h"

namespace grader {
namespace {

bool loses_what_is_declared(const QuestionResult& question, const KnownWrong& wrong) {
    return std::ranges::all_of(question.criteria, [&](const CriterionResult& each) {
        return (each.marks < each.out_of) == wrong.lost.contains(question.id + "." + each.id);
    });
}

/// The same tests fail, and the smallest has the same outcome or draws the same hint.
bool fail_alike(const CriterionResult& one, const CriterionResult& other) {
    if (!std::ranges::equal(one.tests, other.tests, {}, &TestResult::status, &TestResult::status))
        return false;
    const TestResult* first = one.smallest_failure();
    const TestResult* second = other.smallest_failure();
    if (first == nullptr || second == nullptr) return first == second;
    const Failure& mine = *first->failure;
    const Failure& theirs = *second->failure;
    return (!mine.hint.empty() && mine.hint == theirs.hint) ||
           std::tie(mine.call, mine.got, mine.detail) == std::tie(theirs.call, theirs.got, theirs.detail);
}

}  // namespace

Recogniser::Recogniser(Grader& grader) : grader_(grader) {
    try {
        for (KnownWrong& wrong : read_known_wrong(grader.assignment()))
            candidates_.emplace_back().wrong = std::move(wrong);
    } catch (const InputError&) {
        // No mark depends on them, and `verify` says what is wrong.
        candidates_.clear();
    }
}

const Result& Recogniser::result_of(Candidate& candidate) {
    std::call_once(candidate.is_marked, [&] {
        const Assignment& assignment = grader_.assignment();
        try {
            const ScratchFolder scratch;
            const Submission solution = take_in(assignment.solution_folder(), assignment);
            if (stage_known_wrong(candidate.wrong, solution, assignment, scratch.path()).empty())
                candidate.result = grader_.grade(take_in(scratch.path(), assignment));
        } catch (const std::runtime_error&) {
            // The student's work is then told by its wrong answers.
            candidate.result = {};
        }
    });
    return candidate.result;
}

Result Recogniser::recognised(Result result) {
    for (PartResult& part : result.parts) {
        for (QuestionResult& question : part.questions) {
            if (std::ranges::count(question.criteria, Status::wrong_answer, &CriterionResult::status) == 0)
                continue;
            const auto is_alike = [&](const QuestionResult* other) {
                return other->id == question.id &&
                       std::ranges::equal(question.criteria, other->criteria, fail_alike);
            };
            const auto found = std::ranges::find_if(candidates_, [&](Candidate& each) {
                return loses_what_is_declared(question, each.wrong) &&
                       std::ranges::any_of(result_of(each).questions(), is_alike);
            });
            if (found != candidates_.end()) question.known_wrong = found->wrong.description;
        }
    }
    return result;
}

}  // namespace grader
