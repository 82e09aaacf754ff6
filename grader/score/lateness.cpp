#include "score/lateness.h"

#include <fmt/format.h>

#include <algorithm>

#include "support/text.h"

namespace grader {
namespace {

/// With several extensions, such as the staff's and the platform's, the longest counts.
Moment deadline_for(const Term& term, const ScoringBasis& basis, const std::string& id,
                    const std::string& part) {
    const Moment& usual = term.deadlines.at(basis.layout.assignment).at(part);
    Moment due = on_term_clock(term, usual);
    for (const Decision& each : basis.decisions_about(id)) {
        if (each.kind == DecisionKind::adjustment || each.subject != part) continue;
        due.clock = std::max(due.clock, extended(term, usual, parse_extension(each.value)).clock);
    }
    return due;
}

}  // namespace

Moment extended(const Term& term, const Moment& deadline, const Extension& extension) {
    const std::int64_t clock = on_term_clock(term, deadline).clock;
    if (!extension.until) return {.clock = clock + extension.seconds};
    const std::int64_t time_of_day = extension.until->has_time ? 0 : clock % seconds_a_day;
    return {.clock = std::max(clock, on_term_clock(term, *extension.until).clock + time_of_day)};
}

int days_late(const Term& term, const Moment& deadline, const Moment& handed_in) {
    // Where a change of the clocks leaves doubt, the student has the benefit of it.
    const std::chrono::minutes grace(term.late ? term.late->grace_minutes : 0);
    const Instant handed = instants_of(term, handed_in).first - grace;
    const std::int64_t clock = on_term_clock(term, deadline).clock;
    const auto end_of_day = [&](std::int64_t day) {
        return instants_of(term, {.clock = clock + day * seconds_a_day}).second;
    };
    std::int64_t days = std::max<std::int64_t>(0, (handed - end_of_day(0)).count() / seconds_a_day - 1);
    while (handed > end_of_day(days)) ++days;
    return static_cast<int>(days);
}

Marks penalty_for(const LatePolicy& policy, int days, Marks earned, Marks available) {
    if (policy.zero_after_days && days > *policy.zero_after_days) return earned;
    return std::min(earned,
                    (policy.of_available ? available : earned).percent(policy.percent_per_day * days));
}

bool is_late(const ScoringBasis& basis, const std::string& id, const std::string& part,
             const std::string& handed_in) {
    return basis.term && !handed_in.empty() &&
           days_late(*basis.term, deadline_for(*basis.term, basis, id, part), parse_moment(handed_in)) > 0;
}

Lateness lateness_of(const ScoringBasis& basis, const std::string& id, const std::string& part,
                     const Arrival& arrival) {
    const std::optional<Term>& term = basis.term;
    const Enrolment enrolled = enrolment_of(basis.rosters, id, part);
    const std::string time = arrival.handed_in.empty() ? enrolled.handed_in : arrival.handed_in;
    Lateness lateness;
    std::vector<std::string> sentences;
    if (arrival.attempts > 1)
        sentences.push_back(fmt::format("Attempt {} of {}.", arrival.attempt, arrival.attempts));
    if (!time.empty())
        sentences.push_back(fmt::format("Handed in {}.", term ? in_words(*term, parse_moment(time)) : time));
    if (time.empty() && arrival.flagged_late) sentences.emplace_back("The platform flags it as late.");
    if (term) {
        const Moment due = deadline_for(*term, basis, id, part);
        const bool extension =
            due.clock > on_term_clock(*term, term->deadlines.at(basis.layout.assignment).at(part)).clock;
        sentences.push_back(
            fmt::format("Due {}{}.", in_words(*term, due), extension ? ", with an extension" : ""));
        if (!time.empty()) lateness.days = days_late(*term, due, parse_moment(time));
        if (lateness.days > 0 && term->late)
            sentences.push_back("The late penalty: " + in_words(*term->late) + ".");
        if (term->late && time.empty() && !arrival.flagged_in_time) {
            lateness.doubt = fmt::format(
                "{}no hand-in time is known, so no late penalty was applied; add the time to the roster",
                arrival.flagged_late ? "the platform flags it as late, but " : "");
        }
    }
    lateness.account = joined(sentences, " ");
    return lateness;
}

}  // namespace grader
