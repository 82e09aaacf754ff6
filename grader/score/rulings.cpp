#include "score/rulings.h"

#include <fmt/format.h>

#include <algorithm>

#include "score/rubric.h"

namespace grader {
namespace {

/// "given 2 (Right idea)"
std::string what_was_decided(const Decision& adjustment) {
    const std::string what = adjustment.marks ? "given " + adjustment.marks->text() : "reviewed";
    return adjustment.reason.empty() ? what : fmt::format("{} ({})", what, adjustment.reason);
}

}  // namespace

Rulings::Rulings(const GradebookLayout& layout, const WorkSurvey& survey,
                 const std::vector<Decision>& standing)
    : layout_(layout), survey_(survey) {
    for (const Decision& each : standing) {
        if (each.kind != DecisionKind::adjustment) continue;
        adjustments_.push_back(&each);
        if (!each.is_note() && why_lapsed(each).empty()) applicable_[each.subject].push_back(&each);
    }
}

const Decision* Rulings::on(const std::string& subject) const {
    const auto found = applicable_.find(subject);
    return found == applicable_.end() ? nullptr : found->second.back();
}

bool Rulings::has_seen(const std::string& subject, const std::string& digest) const {
    const auto found = applicable_.find(subject);
    return found != applicable_.end() &&
           std::ranges::any_of(found->second, [&](const Decision* each) { return each->has_seen(digest); });
}

bool Rulings::has_mark_moved(const Decision& in_force) const {
    const auto mark = survey_.mark_digests.find(in_force.subject);
    return mark != survey_.mark_digests.end() && !has_seen(in_force.subject, mark->second);
}

std::string Rulings::why_lapsed(const Decision& adjustment) const {
    const auto work = survey_.digests.find(adjustment.subject);
    if (work == survey_.digests.end()) return adjustment.subject + " has left the assignment";
    if (!adjustment.work.empty() && adjustment.work != work->second) return "the work has changed";
    const CriterionLayout* criterion = layout_.criterion(adjustment.subject);
    const std::optional<Marks> worth = layout_.worth_of(adjustment.subject);
    if (worth && adjustment.out_of && adjustment.out_of != worth)
        return fmt::format("the {} has been reweighted from {} to {}",
                           criterion != nullptr ? "criterion" : "question", adjustment.out_of->text(),
                           worth->text());
    if (criterion != nullptr &&
        judgement_of(*criterion, adjustment).items.size() < adjustment.rubric_items().size())
        return "an item has left the rubric";
    return {};
}

std::string Rulings::clash_about(const Decision& in_force) const {
    const std::vector<const Decision*>& rivals = applicable_.at(in_force.subject);
    const auto agrees = [&](const Decision* each) {
        return each->marks == in_force.marks && each->value == in_force.value;
    };
    if (!std::ranges::all_of(rivals, agrees)) return who_said_what(rivals);
    const CriterionLayout* criterion = layout_.criterion(in_force.subject);
    if (criterion == nullptr || in_force.marks) return {};
    for (const RubricItem& item : judgement_of(*criterion, in_force).items) {
        if (!item.dispute.empty()) return item.dispute;
    }
    return {};
}

void Rulings::account_for_all(StudentScore& score) const {
    for (const Decision* each : adjustments_) {
        const bool exists = survey_.digests.contains(each->subject);
        const std::string subject = exists ? each->subject : "";
        const auto ask = [&](ReviewKind kind, const std::string& message) {
            score.reviews.push_back({.part = layout_.part_of(each->subject),
                                     .subject = subject,
                                     .message = message,
                                     .work = survey_.digests.at(subject),
                                     .kind = kind,
                                     .digest = digest_for_sight(message)});
        };
        const Decision* in_force = on(subject);
        if (each->is_note()) {
            ask(ReviewKind::note, "a marker has left a note: " + each->reason);
        } else if (in_force == each) {
            score.decisions.push_back(*each);
            if (const std::string clash = clash_about(*each); !clash.empty())
                ask(ReviewKind::clash, "markers disagree. " + clash);
            if (has_mark_moved(*each))
                ask(ReviewKind::lapsed,
                    fmt::format(
                        "the tests' mark for {} has moved since it was {}; decide whether that stands",
                        subject, what_was_decided(*each)));
        } else if (exists ? in_force == nullptr && layout_.worth_of(subject)
                          : in_force == nullptr || in_force->stamp.at <= each->stamp.at) {
            ask(ReviewKind::lapsed, fmt::format("{} since it was {}, so that no longer applies",
                                                why_lapsed(*each), what_was_decided(*each)));
        }
    }
}

}  // namespace grader
