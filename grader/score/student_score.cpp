#include "score/student_score.h"

#include <algorithm>

#include "score/comments.h"
#include "score/lateness.h"
#include "score/rubric.h"
#include "score/rulings.h"
#include "score/work_survey.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

/// The steps from one student's record to their score.
class StudentScorer {
public:
    StudentScorer(const ScoringBasis& basis, const Record& record, const WorkSurvey& survey)
        : basis_(basis),
          record_(record),
          survey_(survey),
          rulings_(basis.layout, survey_, basis.decisions_about(record.id)),
          score_{.id = record.id, .name = record.name, .parts = survey_.parts} {}

    StudentScore run() && {
        check_roster();
        for (std::size_t index = 0; index < score_.parts.size(); ++index)
            score_part(basis_.layout.parts[index], score_.parts[index]);
        rulings_.account_for_all(score_);
        score_.comments = comments_on(record_, basis_.decisions_about(record_.id));
        for (const Review& review : score_.reviews) {
            if (!score_.sights.contains(review.subject))
                score_.sights[review.subject] = sight_shown(survey_, score_, review.subject);
        }
        return std::move(score_);
    }

private:
    void add_review(Review review, bool is_settled) {
        review.work = survey_.digests.at(review.subject);
        if (review.digest.empty()) review.digest = digest_for_sight(review.message);
        if (is_settled) {
            score_.settled.push_back(std::move(review));
        } else {
            score_.reviews.push_back(std::move(review));
        }
    }

    void check_roster() {
        for (const auto& roster : basis_.rosters) {
            const auto enrolled = roster.second.find(record_.id);
            if (enrolled != roster.second.end() && !enrolled->second.name.empty())
                score_.name = enrolled->second.name;
        }
        for (const Review& concern : survey_.concerns) {
            if (concern.subject != roster_subject) continue;
            add_review(concern,
                       rulings_.on(concern.subject) != nullptr || rulings_.has_seen("", concern.digest));
        }
    }

    /// `marked_by_hand`: the part has no result, and a marker has given each of its questions a mark.
    bool is_settled(const Review& concern, const PartLayout& part, bool marked_by_hand) const {
        const auto was_seen_with = [&](const std::string& subject) {
            return rulings_.has_seen(subject, concern.digest);
        };
        if (marked_by_hand && std::ranges::any_of(part.questions, was_seen_with, &QuestionLayout::id))
            return true;
        return was_seen_with("") || was_seen_with(part.column()) ||
               std::ranges::any_of(concern.questions, was_seen_with);
    }

    /// The decision that gives the whole question its marks, or null.
    const Decision* set_by_hand(const QuestionLayout& asked) const {
        const Decision* whole = rulings_.on(asked.id);
        return whole != nullptr && whole->marks ? whole : nullptr;
    }

    bool is_reviewed_since(const QuestionLayout& asked, const Decision& earlier) const {
        const Decision* review = rulings_.on(asked.id);
        return review != nullptr && review->stamp.at >= earlier.stamp.at;
    }

    /// A mark for the whole question comes first, and then a broken rule. Under either, no criterion counts.
    std::optional<Marks> score_question(const PartLayout& part, const QuestionLayout& asked,
                                        const QuestionResult* result) {
        const Decision* whole = set_by_hand(asked);
        const bool is_zeroed = result != nullptr && result->status == Status::rule_broken;
        const bool is_attempted =
            result != nullptr && std::ranges::count(result->criteria, Status::not_attempted,
                                                    &CriterionResult::status) < std::ssize(result->criteria);
        std::optional<Marks> marks = result != nullptr ? std::optional(result->marks) : std::nullopt;
        for (const CriterionLayout& criterion : asked.criteria) {
            const std::string subject = asked.subject_of(criterion);
            const Decision* decision = rulings_.on(subject);
            if (criterion.by_marker && is_attempted &&
                (decision != nullptr || (!is_zeroed && whole == nullptr)))
                add_review({.part = part.id,
                            .subject = subject,
                            .message = fmt::format("a marker is to judge “{}”",
                                                   criterion.title.empty() ? criterion.id : criterion.title),
                            .kind = ReviewKind::criterion,
                            .where = {result->file, result->line}},
                           decision != nullptr);
            if (decision == nullptr || (!criterion.by_marker && !decision->marks)) continue;
            const Marks given = (score_.judgements[subject] = judgement_of(criterion, *decision)).marks;
            if (!is_zeroed)
                marks = marks.value_or(Marks()) + given -
                        (result != nullptr ? result->marks_of(criterion.id) : Marks());
            if (whole != nullptr ? whole->stamp.at < decision->stamp.at : is_zeroed && given > Marks())
                add_review({.part = part.id,
                            .subject = asked.id,
                            .message = fmt::format(
                                "{} was given {}, which does not count, because {}; give {} its mark",
                                subject, given.text(),
                                whole != nullptr ? "the whole question had been given one"
                                                 : "a broken rule makes the question 0",
                                asked.id),
                            .kind = ReviewKind::clash},
                           whole == nullptr && is_reviewed_since(asked, *decision));
        }
        return whole != nullptr ? whole->marks : marks;
    }

    void score_part(const PartLayout& part, PartScore& score) {
        const HandIn* hand_in = record_.hand_in_for(part.id);
        const bool usable = hand_in != nullptr && has_usable_result(*hand_in, part);
        const bool marked_by_hand = !usable && std::ranges::all_of(part.questions, [&](const auto& asked) {
            return set_by_hand(asked) != nullptr;
        });
        // "It stands" is no answer where there should be a mark and the grader is the reason that there is
        // none.
        const bool awaits_grader = hand_in != nullptr && !usable && !marked_by_hand &&
                                   (!hand_in->fault.empty() || hand_in->is_marked());
        bool is_any_open = false;
        for (const Review& concern : survey_.concerns) {
            if (concern.part != part.id) continue;
            const bool settled = !awaits_grader && is_settled(concern, part, marked_by_hand);
            add_review(concern, settled);
            is_any_open = is_any_open || !settled;
        }
        for (std::size_t index = 0; index < part.questions.size(); ++index)
            score.questions.push_back(
                score_question(part, part.questions[index],
                               usable ? &hand_in->marked.result.parts.front().questions[index] : nullptr));
        score.mark_unknown = !usable && !marked_by_hand && is_any_open;
        score.grader_failed = score.mark_unknown && !hand_in->fault.empty();
        if (score.mark_unknown ||
            std::ranges::none_of(score.questions, [](const auto& marks) { return marks.has_value(); }))
            return;

        Marks raw;
        for (std::optional<Marks>& marks : score.questions) raw += marks.emplace(marks.value_or(Marks()));
        score.raw = raw;
        const std::optional<Term>& term = basis_.term;
        if (term && term->late) score.penalty = penalty_for(*term->late, score.days_late, raw, part.out_of());
    }

    const ScoringBasis& basis_;
    const Record& record_;
    const WorkSurvey& survey_;
    const Rulings rulings_;
    StudentScore score_;
};

}  // namespace

StudentScore score_student(const ScoringBasis& basis, const Record& record, const WorkSurvey& survey) {
    return StudentScorer(basis, record, survey).run();
}

StudentScore score_student(const ScoringBasis& basis, const Record& record) {
    return score_student(basis, record, survey_work(basis, record));
}

}  // namespace grader
