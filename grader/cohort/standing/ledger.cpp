#include "cohort/standing/ledger.h"

#include <algorithm>

#include "cohort/standing/concerns.h"
#include "cohort/store/results_folder.h"
#include "support/errors.h"
#include "support/hash.h"
#include "term/lateness.h"

namespace grader {
namespace {

/// With a letter in front, so that no spreadsheet takes it for a number.
std::string short_digest(const Hash& hash) { return "w" + hash.hex().substr(0, 10); }

/// The steps from one student's record to their standing.
class Settlement {
public:
    Settlement(const ClassFile& file, const Timing& timing, const Record& record)
        : file_(file),
          timing_(timing),
          record_(record),
          standing_{.id = record.id, .name = record.name, .page = file_stem_for(record.id) + ".html"} {}

    Standing settle(const std::vector<Adjustment*>& adjustments) {
        Hash whole;
        for (const PartOutline& part : file_.outline.parts) whole.add(survey(part));
        work_[""] = short_digest(whole);
        work_[std::string(roster_subject)] = "any";
        for (Adjustment* adjustment : adjustments) consider(*adjustment);
        check_roster();
        for (std::size_t index = 0; index < standing_.parts.size(); ++index) {
            settle_part(file_.outline.parts[index], standing_.parts[index]);
        }
        for (const Adjustment* adjustment : adjustments) check_still_applies(*adjustment);
        return std::move(standing_);
    }

private:
    const HandIn* hand_in_for(const PartOutline& part) const {
        const auto found = record_.parts.find(part.id);
        return found == record_.parts.end() ? nullptr : &found->second;
    }

    /// Finds the part's timing, concerns and digests. A part's own digest covers the concerns that only it
    /// can answer, so that a decision about one of them never passes over another that comes later.
    std::string survey(const PartOutline& part) {
        PartStanding& standing = standing_.parts.emplace_back();
        std::vector<Concern>& concerns = concerns_[part.id];
        const HandIn* hand_in = hand_in_for(part);
        if (hand_in != nullptr) {
            concerns = concerns_about(*hand_in, part);
            const std::string doubt = timing_.describe(record_.id, part.id, hand_in->arrival, standing);
            if (!doubt.empty()) concerns.push_back({doubt});
        }
        Hash hash;
        for (const QuestionOutline& question : part.questions) {
            const bool known = hand_in != nullptr && hand_in->work.contains(question.id);
            work_[question.id] = short_digest(Hash().add(known ? hand_in->work.at(question.id) : ""));
            hash.add(work_[question.id]);
        }
        for (const Concern& concern : concerns) {
            if (concern.questions.empty()) hash.add(concern.message);
        }
        return work_[part.column()] = short_digest(hash);
    }

    void consider(Adjustment& adjustment) {
        if (adjustment.work.empty()) adjustment.work = work_[adjustment.subject];
        if (adjustment.work == work_[adjustment.subject]) in_force_[adjustment.subject] = &adjustment;
    }

    bool is_decided(const std::string& subject) const {
        return in_force_.contains(subject) || in_force_.contains("");
    }

    void open_review(const std::string& part, const std::string& subject, const std::string& message) {
        standing_.reviews.push_back({part, subject, message, work_[subject]});
    }

    void check_roster() {
        const Roster* missed = nullptr;
        for (const auto& [part, roster] : file_.rosters) {
            const auto enrolled = roster.find(record_.id);
            if (enrolled != roster.end() && !enrolled->second.name.empty())
                standing_.name = enrolled->second.name;
            if (enrolled == roster.end() && record_.parts.contains(part)) missed = &roster;
        }
        if (missed == nullptr || is_decided(std::string(roster_subject))) return;
        const auto near = std::ranges::find_if(
            *missed, [&](const auto& each) { return is_nearly_same_id(each.first, record_.id); });
        open_review("", std::string(roster_subject),
                    near == missed->end() ? "not on the roster"
                                          : fmt::format("not on the roster, which has '{}'", near->first));
    }

    /// Returns how many questions a person has marked.
    std::size_t fill_questions(const PartOutline& part, const PartResult* result,
                               PartStanding& standing) const {
        std::size_t by_hand = 0;
        for (std::size_t index = 0; index < part.questions.size(); ++index) {
            std::optional<Marks>& marks = standing.questions.emplace_back();
            if (result != nullptr) marks = result->questions[index].marks;
            const auto adjusted = in_force_.find(part.questions[index].id);
            if (adjusted == in_force_.end() || !adjusted->second->marks) continue;
            marks = adjusted->second->marks;
            ++by_hand;
        }
        return by_hand;
    }

    void settle_part(const PartOutline& part, PartStanding& standing) {
        const HandIn* hand_in = hand_in_for(part);
        const bool usable = hand_in != nullptr && has_usable_result(*hand_in, part);
        const std::size_t by_hand =
            fill_questions(part, usable ? &hand_in->marked.result.parts.front() : nullptr, standing);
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
        standing.mark_unknown = hand_in != nullptr && !usable && !part_decided;
        standing.grader_failed = standing.mark_unknown && !hand_in->fault.empty();
        if (standing.mark_unknown || (!usable && by_hand == 0)) return;

        Marks raw;
        for (std::optional<Marks>& marks : standing.questions) raw += marks.emplace(marks.value_or(Marks()));
        standing.raw = raw;
        const std::optional<Term>& term = timing_.term();
        if (term && term->late)
            standing.penalty = penalty_for(*term->late, standing.days_late, raw, part.out_of());
    }

    void check_still_applies(const Adjustment& adjustment) {
        if (const auto applied = in_force_.find(adjustment.subject); applied != in_force_.end()) {
            if (applied->second == &adjustment)
                standing_.decisions.push_back(
                    {adjustment.subject, adjustment.marks, adjustment.reason, adjustment.work});
            return;
        }
        for (const PartOutline& part : file_.outline.parts) {
            if (std::ranges::count(part.questions, adjustment.subject, &QuestionOutline::id) == 0) continue;
            open_review(part.id, adjustment.subject,
                        fmt::format("the work has changed since it was {} ({}), so that no longer applies",
                                    adjustment.marks ? "given " + adjustment.marks->text() : "reviewed",
                                    adjustment.reason));
        }
    }

    const ClassFile& file_;
    const Timing& timing_;
    const Record& record_;
    Standing standing_;
    std::map<std::string, std::vector<Concern>> concerns_;  ///< By part.
    std::map<std::string, std::string> work_;               ///< Digests, by subject.
    std::map<std::string, const Adjustment*> in_force_;     ///< By subject.
};

}  // namespace

Ledger::Ledger(ClassFile& file) : file_(file), timing_(file) {
    for (Adjustment& adjustment : file.adjustments) adjustments_[adjustment.id].push_back(&adjustment);
}

Standing Ledger::settle(const Record& record) const {
    const auto own = adjustments_.find(record.id);
    return Settlement(file_, timing_, record)
        .settle(own == adjustments_.end() ? std::vector<Adjustment*>() : own->second);
}

}  // namespace grader
