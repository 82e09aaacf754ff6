#include "score/student_score.h"

#include <algorithm>

#include "score/lateness.h"
#include "support/errors.h"
#include "support/hash.h"
#include "support/text.h"

namespace grader {
namespace {

/// With a letter in front, so that no spreadsheet takes it for a number.
std::string short_digest(const Hash& hash) { return "w" + hash.hex().substr(0, 10); }

/// The steps from one student's record to their score.
class StudentScorer {
public:
    StudentScorer(const ScoringBasis& basis, const Record& record)
        : basis_(basis), record_(record), score_{.id = record.id, .name = record.name} {
        Hash whole;
        for (const PartLayout& part : basis_.layout.parts) whole.add(survey(part));
        work_[""] = short_digest(whole);
        work_[std::string(roster_subject)] = "any";
    }

    const std::map<std::string, std::string>& work() const { return work_; }

    StudentScore run() && {
        std::vector<Decision> adjustments = basis_.decisions_about(record_.id);
        std::erase_if(adjustments,
                      [](const Decision& each) { return each.kind != DecisionKind::adjustment; });
        for (const Decision& each : adjustments) {
            if (!each.is_note() && why_lapsed(each).empty()) in_force_[each.subject] = &each;
        }
        check_roster();
        for (std::size_t index = 0; index < score_.parts.size(); ++index) {
            score_part(basis_.layout.parts[index], score_.parts[index]);
        }
        for (const Decision& adjustment : adjustments) account_for(adjustment);
        return std::move(score_);
    }

private:
    const HandIn* hand_in_for(const PartLayout& part) const {
        const auto found = record_.parts.find(part.id);
        return found == record_.parts.end() ? nullptr : &found->second;
    }

    /// Finds the part's timing, concerns and digests. A part's own digest covers the concerns that only it
    /// can answer, so that a decision about one of them never passes over another that comes later.
    std::string survey(const PartLayout& part) {
        PartScore& score = score_.parts.emplace_back();
        std::vector<Concern>& concerns = concerns_[part.id];
        const HandIn* hand_in = hand_in_for(part);
        if (hand_in != nullptr) {
            concerns = concerns_about(*hand_in, part);
            const Lateness lateness = lateness_of(basis_, record_.id, part.id, hand_in->arrival);
            score.days_late = lateness.days;
            score.timing = lateness.account;
            if (!lateness.doubt.empty()) concerns.push_back({lateness.doubt});
            if (enrolment_of(basis_.rosters, record_.id, part.id).is_draft)
                concerns.push_back({"the platform has this as a draft, which was never submitted"});
        }
        Hash hash;
        for (const QuestionLayout& question : part.questions) {
            const bool known = hand_in != nullptr && hand_in->work.contains(question.id);
            work_[question.id] = short_digest(Hash().add(known ? hand_in->work.at(question.id) : ""));
            hash.add(work_[question.id]);
        }
        for (const Concern& concern : concerns) {
            if (concern.questions.empty()) hash.add(concern.message);
        }
        return work_[part.column()] = short_digest(hash);
    }

    bool is_decided(const std::string& subject) const {
        return in_force_.contains(subject) || in_force_.contains("");
    }

    void open_review(const std::string& part, const std::string& subject, const std::string& message) {
        score_.reviews.push_back({part, subject, message, work_.at(subject)});
    }

    void check_roster() {
        const Roster* missed = nullptr;
        for (const auto& [part, roster] : basis_.rosters) {
            const auto enrolled = roster.find(record_.id);
            if (enrolled != roster.end() && !enrolled->second.name.empty())
                score_.name = enrolled->second.name;
            if (enrolled == roster.end() && record_.parts.contains(part)) missed = &roster;
        }
        if (missed == nullptr || is_decided(std::string(roster_subject))) return;
        const auto near = basis_.enrolled_ids.find(bare_id(record_.id));
        open_review("", std::string(roster_subject),
                    near == basis_.enrolled_ids.end() || !missed->contains(near->second)
                        ? "not on the roster"
                        : fmt::format("not on the roster, which has '{}'", near->second));
    }

    /// Returns how many questions a person has marked.
    std::size_t fill_questions(const PartLayout& part, const PartResult* result, PartScore& score) const {
        std::size_t by_hand = 0;
        for (std::size_t index = 0; index < part.questions.size(); ++index) {
            std::optional<Marks>& marks = score.questions.emplace_back();
            if (result != nullptr) marks = result->questions[index].marks;
            const auto adjusted = in_force_.find(part.questions[index].id);
            if (adjusted == in_force_.end() || !adjusted->second->marks) continue;
            marks = adjusted->second->marks;
            ++by_hand;
        }
        return by_hand;
    }

    void score_part(const PartLayout& part, PartScore& score) {
        const HandIn* hand_in = hand_in_for(part);
        const bool usable = hand_in != nullptr && has_usable_result(*hand_in, part);
        const std::size_t by_hand =
            fill_questions(part, usable ? &hand_in->marked.result.parts.front() : nullptr, score);
        const bool all_by_hand = by_hand == part.questions.size();
        // "It stands" is no answer where there should be a mark and the grader is the reason that there is
        // none.
        const bool awaits_grader =
            hand_in != nullptr && !usable && (!hand_in->fault.empty() || hand_in->is_marked());
        const bool part_decided = (all_by_hand && !usable) || (is_decided(part.column()) && !awaits_grader);
        for (const Concern& concern : concerns_[part.id]) {
            if (part_decided ||
                std::ranges::any_of(concern.questions, [&](const auto& id) { return is_decided(id); }))
                continue;
            open_review(part.id, concern.questions.size() == 1 ? concern.questions.front() : part.column(),
                        concern.message);
        }
        score.mark_unknown = hand_in != nullptr && !usable && !part_decided;
        score.grader_failed = score.mark_unknown && !hand_in->fault.empty();
        if (score.mark_unknown || (!usable && by_hand == 0)) return;

        Marks raw;
        for (std::optional<Marks>& marks : score.questions) raw += marks.emplace(marks.value_or(Marks()));
        score.raw = raw;
        const std::optional<Term>& term = basis_.term;
        if (term && term->late) score.penalty = penalty_for(*term->late, score.days_late, raw, part.out_of());
    }

    /// Empty if the adjustment is about the work and the question as they are now.
    std::string why_lapsed(const Decision& adjustment) const {
        const auto work = work_.find(adjustment.subject);
        if (work == work_.end()) return adjustment.subject + " has left the assignment";
        if (!adjustment.work.empty() && adjustment.work != work->second) return "the work has changed";
        const QuestionLayout* question = basis_.layout.question(adjustment.subject);
        if (question == nullptr || adjustment.out_of.value_or(question->out_of) == question->out_of)
            return {};
        return fmt::format("the question has been reweighted from {} to {}", adjustment.out_of->text(),
                           question->out_of.text());
    }

    /// Lists an adjustment that is in force, and opens a review for a note or for one that has lapsed.
    void account_for(const Decision& adjustment) {
        const std::string& subject = adjustment.subject;
        const bool exists = work_.contains(subject);
        const auto applied = in_force_.find(exists ? subject : "");
        if (adjustment.is_note()) {
            open_review(basis_.layout.part_of(subject), exists ? subject : "",
                        "a marker has left a note: " + adjustment.reason);
        } else if (applied != in_force_.end() &&
                   (exists || applied->second->stamp.at > adjustment.stamp.at)) {
            if (applied->second == &adjustment) score_.decisions.push_back(adjustment);
        } else if (!exists || basis_.layout.question(subject) != nullptr) {
            open_review(
                basis_.layout.part_of(subject), exists ? subject : "",
                fmt::format("{} since it was {} ({}), so that no longer applies", why_lapsed(adjustment),
                            adjustment.marks ? "given " + adjustment.marks->text() : "reviewed",
                            adjustment.reason));
        }
    }

    const ScoringBasis& basis_;
    const Record& record_;
    StudentScore score_;
    std::map<std::string, std::vector<Concern>> concerns_;  ///< By part.
    std::map<std::string, std::string> work_;               ///< Digests, by subject.
    std::map<std::string, const Decision*> in_force_;       ///< By subject.
};

}  // namespace

StudentScore score_student(const ScoringBasis& basis, const Record& record) {
    return StudentScorer(basis, record).run();
}

std::map<std::string, std::string> work_by_subject(const ScoringBasis& basis, const Record& record) {
    return StudentScorer(basis, record).work();
}

}  // namespace grader
