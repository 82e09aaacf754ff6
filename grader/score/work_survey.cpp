#include "score/work_survey.h"

#include "score/lateness.h"
#include "support/hash.h"

namespace grader {
namespace {

/// With a letter in front, so that no spreadsheet takes it for a number.
std::string short_digest(const Hash& hash) { return "w" + hash.hex().substr(0, 10); }

/// A part's own digest covers the concerns that only it can answer, so that a decision about one of them
/// never passes over another that comes later.
std::string survey_part(const ScoringBasis& basis, const Record& record, const PartLayout& part,
                        WorkSurvey& survey) {
    PartScore& score = survey.parts.emplace_back();
    std::vector<Review>& found = survey.concerns[part.id];
    const HandIn* hand_in = record.hand_in_for(part.id);
    if (hand_in != nullptr) {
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
    for (const Review& concern : found) {
        if (concern.questions.empty()) hash.add(concern.message);
    }
    return survey.digests[part.column()] = short_digest(hash);
}

}  // namespace

WorkSurvey survey_work(const ScoringBasis& basis, const Record& record) {
    WorkSurvey survey;
    Hash whole;
    for (const PartLayout& part : basis.layout.parts) whole.add(survey_part(basis, record, part, survey));
    survey.digests[""] = short_digest(whole);
    survey.digests[std::string(roster_subject)] = "any";
    return survey;
}

}  // namespace grader
