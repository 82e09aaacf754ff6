#include "score/work_survey.h"

#include <fmt/format.h>

#include "score/lateness.h"
#include "support/hash.h"
#include "support/text.h"

namespace grader {
namespace {

/// With a letter in front, so that no spreadsheet takes it for a number.
std::string short_digest(const Hash& hash) { return "w" + hash.hex().substr(0, 10); }

void survey_roster(const ScoringBasis& basis, const Record& record, WorkSurvey& survey) {
    for (const auto& [part, roster] : basis.rosters) {
        if (roster.contains(record.id) || !record.parts.contains(part)) continue;
        Review concern{.subject = std::string(roster_subject), .message = "not on the roster"};
        concern.digest = digest_for_sight(concern.message);
        const auto near = basis.enrolled_ids.find(bare_id(record.id));
        if (near != basis.enrolled_ids.end() && roster.contains(near->second))
            concern.message += fmt::format(", which has '{}'", near->second);
        survey.concerns.push_back(std::move(concern));
        return;
    }
}

void survey_marks(const PartResult& marked, WorkSurvey& survey) {
    for (const QuestionResult& question : marked.questions) {
        // A broken rule hides what the tests gave, and a marker who lifts the rule goes by that.
        survey.mark_digests[question.id] =
            digest_for_sight(question.marks.text() + " " + question.test_marks.text());
        for (const CriterionResult& criterion : question.criteria)
            survey.mark_digests[question.id + "." + criterion.id] = digest_for_sight(criterion.marks.text());
    }
}

/// A doubt about a question is another doubt once the question's mark has moved. So is one about work that
/// was not marked, whose digest it comes with, once that work has changed.
void add_concern(Review concern, const PartLayout& part, WorkSurvey& survey) {
    concern.part = part.id;
    concern.subject = concern.questions.size() == 1 ? concern.questions.front() : part.column();
    std::string words = part.id + " " + concern.message + concern.digest;
    for (const std::string& question : concern.questions) words += survey.mark_digests.at(question);
    concern.digest = digest_for_sight(words);
    survey.concerns.push_back(std::move(concern));
}

/// A part's own digest covers the concerns that only it can answer.
std::string survey_part(const ScoringBasis& basis, const Record& record, const PartLayout& part,
                        WorkSurvey& survey) {
    PartScore& score = survey.parts.emplace_back();
    std::vector<Review> found;
    const HandIn* hand_in = record.hand_in_for(part.id);
    if (hand_in != nullptr) {
        if (has_usable_result(*hand_in, part)) survey_marks(hand_in->marked.result.parts.front(), survey);
        found = concerns_about(*hand_in, part);
        const Lateness lateness = lateness_of(basis, record.id, part.id, hand_in->arrival);
        score.days_late = lateness.days;
        score.timing = lateness.account;
        if (!lateness.doubt.empty()) found.push_back({.message = lateness.doubt});
        if (enrolment_of(basis.rosters, record.id, part.id).is_draft)
            found.push_back({.message = "the platform has this as a draft, which was never submitted"});
    }
    Hash hash;
    for (const QuestionLayout& question : part.questions) {
        const bool known = hand_in != nullptr && hand_in->work.contains(question.id);
        const std::string digest = short_digest(Hash().add(known ? hand_in->work.at(question.id) : ""));
        hash.add(survey.digests[question.id] = digest);
        for (const CriterionLayout& criterion : question.criteria)
            survey.digests[question.subject_of(criterion)] = digest;
    }
    for (Review& concern : found) {
        if (concern.questions.empty()) hash.add(concern.message);
        add_concern(std::move(concern), part, survey);
    }
    return survey.digests[part.column()] = short_digest(hash);
}

Sight sight_of_mark(const WorkSurvey& survey, const std::string& subject) {
    if (!survey.mark_digests.contains(subject)) return {};
    return {survey.mark_digests.at(subject)};
}

}  // namespace

std::string WorkSurvey::digest_of_all() const {
    Hash hash;
    hash.add(digests.at(""));
    for (const Review& concern : concerns) hash.add(concern.digest);
    for (const auto& mark : mark_digests) hash.add(mark.second);
    return short_digest(hash);
}

WorkSurvey survey_work(const ScoringBasis& basis, const Record& record) {
    WorkSurvey survey;
    survey_roster(basis, record, survey);
    Hash whole;
    for (const PartLayout& part : basis.layout.parts) whole.add(survey_part(basis, record, part, survey));
    survey.digests[""] = short_digest(whole);
    survey.digests[std::string(roster_subject)] = "any";
    return survey;
}

std::string digest_for_sight(const std::string& words) { return Hash().add(words).hex().substr(0, 8); }

Sight sight_shown(const WorkSurvey& survey, const StudentScore& score, const std::string& subject) {
    Sight sight = sight_of_mark(survey, subject);
    for (const std::vector<Review>* reviews : {&score.reviews, &score.settled}) {
        for (const Review& review : *reviews) {
            if (review.subject == subject) sight.insert(review.digest);
        }
    }
    return sight;
}

Sight sight_assumed(const WorkSurvey& survey, const GradebookLayout& layout, const std::string& subject) {
    Sight sight = sight_of_mark(survey, subject);
    const std::string part = layout.part_of(subject);
    for (const Review& concern : survey.concerns) {
        if (subject.empty() || concern.part == part) sight.insert(concern.digest);
    }
    return sight;
}

}  // namespace grader
