#include "score/score.h"

#include <fmt/format.h>

#include <algorithm>

#include "score/disputes.h"
#include "score/observed_notes.h"
#include "score/statuses.h"
#include "support/text.h"

namespace grader {
namespace {

bool was_built(const QuestionResult& result) {
    const auto is_by_checks = [](const CriterionResult& criterion) { return !criterion.checks.empty(); };
    return std::ranges::any_of(result.criteria, [&](const CriterionResult& criterion) {
        return criterion.status != Status::compile_error &&
               (criterion.checks.empty() || std::ranges::all_of(result.criteria, is_by_checks));
    });
}

void follow_through(const Question& question, const QuestionFacts& facts, QuestionResult& result,
                    std::vector<Note>& notes) {
    const QuestionResult second = scored(question, facts);
    const std::string swap = fmt::format("with a correct {} in place of yours", listed(facts.stand_ins));
    if (second.test_marks > result.test_marks || (!was_built(result) && was_built(second))) {
        result = second;
        result.remarks.push_back(
            fmt::format("{} was marked {}, so that one fault costs you once.", question.id, swap));
    } else if ((facts.refusal && facts.refusal->is_total) || (was_built(result) && !was_built(second))) {
        notes.push_back({.kind = "no_follow_through",
                         .message = fmt::format("{} could not be built {}, so one fault may have cost twice",
                                                question.id, swap),
                         .review = true,
                         .file = question.file,
                         .hidden = only_hidden_tests_can_cost(result)});
    } else {
        result.remarks.push_back(
            fmt::format("{} was also tried {}, which {}.", question.id, swap,
                        second.status == Status::timed_out ? "ran out of time" : "gained nothing"));
    }
}

/// A person is asked only if their answer could change the mark.
void add_disputes(const Question& question, const Observations& seen, QuestionResult& result,
                  std::vector<Note>& notes) {
    const QuestionFacts* first = seen.first_try(question.id);
    const QuestionFacts* second = seen.second_try(question.id);
    const QuestionFacts& counted = result.followed_through.empty() ? *first : *second;
    std::ranges::copy(on_tests_earned_plainly(counted, question), std::back_inserter(notes));
    for (const TestFacts& test : counted.tests) {
        const std::optional<Failure>& failure = test.result.failure;
        const bool is_shown =
            !test.result.hidden && counted.stand_ins.empty() && !test.dispute.is_about_a_limit();
        if (is_earned_plainly(test, question) && is_shown && failure && failure->explanation)
            result.clues.push_back(*failure->explanation);
    }
    for (const QuestionFacts* facts : {first, second}) {
        const auto is_disputed = [](const TestFacts& test) { return test.dispute.is_open(); };
        if (facts == nullptr || std::ranges::none_of(facts->tests, is_disputed)) continue;
        if (scored(question, at_best(*facts, question)).marks <= result.marks) continue;
        const std::vector<Note> reviews = on_tests_for_review(*facts, question);
        notes.insert(notes.end(), reviews.begin(), reviews.end());
        if (!reviews.empty()) return;
        notes.push_back({.kind = "not_checked",
                         .message = fmt::format(
                             "{} passes only in a plain build, in which leaks cannot be counted; decide "
                             "whether it frees what it allocates",
                             question.id),
                         .review = true,
                         .file = facts->file,
                         .hidden = only_hidden_tests_can_cost(result)});
        return;
    }
}

}  // namespace

const QuestionResult& Score::of(const std::string& question) const {
    return *std::ranges::find(questions, question, &QuestionResult::id);
}

Score score(const Assignment& assignment, const Observations& seen) {
    Score score{.notes = notes_about(seen)};
    for (const Question* question : assignment.questions()) {
        const QuestionFacts* first = seen.first_try(question->id);
        if (first == nullptr) continue;
        QuestionResult& result = score.questions.emplace_back(scored(*question, *first));
        if (const QuestionFacts* second = seen.second_try(question->id)) {
            follow_through(*question, *second, result, score.notes);
        } else if (const auto failed = stand_ins_for(assignment, *first, score);
                   !failed.empty() && assignment.course.is_kit) {
            result.failed_foundations = failed;
            result.remarks.push_back(fmt::format(
                "Your final mark may be higher: staff also try this with a correct {}.", listed(failed)));
        }
        add_disputes(*question, seen, result, score.notes);
    }
    return score;
}

std::vector<std::string> stand_ins_for(const Assignment& assignment, const QuestionFacts& first,
                                       const Score& so_far) {
    const QuestionResult& result = so_far.of(first.id);
    if (!assignment.follow_through || !lost_test_marks(result) || result.status == Status::not_attempted ||
        (first.refusal && first.refusal->is_total))
        return {};
    std::vector<std::string> failed = assignment.foundations_of(*assignment.question(first.id));
    std::erase_if(failed, [&](const std::string& id) { return !lost_test_marks(so_far.of(id)); });
    return failed;
}

}  // namespace grader
