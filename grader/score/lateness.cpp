#include "score/lateness.h"

#include <fmt/format.h>

#include <algorithm>

#include "score/stated_lateness.h"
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

/// Two sheets that were given to different copies of a class may have granted different extensions.
std::string clash_of_extensions(const Term& term, const ScoringBasis& basis, const std::string& id,
                                const std::string& part, const Moment& handed_in) {
    const Moment& usual = term.deadlines.at(basis.layout.assignment).at(part);
    const auto days_under = [&](const Decision& each) {
        return days_late(term, extended(term, usual, parse_extension(each.value)), handed_in);
    };
    std::map<DecisionKind, const Decision*> firsts;
    for (const Decision& each : basis.decisions_about(id)) {
        if (each.kind == DecisionKind::adjustment || each.subject != part) continue;
        const Decision& first = *firsts.emplace(each.kind, &each).first->second;
        if (days_under(first) != days_under(each))
            return fmt::format(
                "sheets disagree: {} against {}. The longer was used; give the right one in a roster",
                in_words(first), in_words(each));
    }
    return {};
}

/// Checks the days, which go by the sheet's time, against what the platform itself says.
void check_against(const StatedLateness& stated, const Term& term, const Moment& usual, const Moment& due,
                   const Moment& handed_in, Lateness& lateness) {
    Instant counted_from = instants_of(term, usual).first;
    if (!stated.due.empty())
        counted_from = std::max(counted_from, instants_of(term, parse_moment(stated.due)).first);
    const StatedTimes said = stated_times(stated, counted_from, instants_of(term, handed_in).first);
    const auto days_at = [&](Instant time) { return days_late(term, due, in_utc(time)); };
    if (said.fits) lateness.days = days_at(said.times.front());
    if (std::ranges::all_of(said.times, [&](Instant time) { return days_at(time) == lateness.days; })) return;
    const char* objection = stated.figures.empty() ? "Moodle does not call it late, so it has no penalty"
                                                   : "Moodle's status disagrees";
    lateness.doubt = fmt::format(
        "by the worksheet's time this is {} day{} late, but {}. In Moodle, set your time zone to {} and the "
        "due date to the term's, and download the worksheet again",
        lateness.days, lateness.days == 1 ? "" : "s", objection, term.timezone);
    if (stated.figures.empty()) lateness.days = 0;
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

Instant last_instant_in_time(const ScoringBasis& basis, const std::string& id, const std::string& part) {
    const Term& term = basis.term.value();
    const std::chrono::minutes grace(term.late ? term.late->grace_minutes : 0);
    return instants_of(term, deadline_for(term, basis, id, part)).second + grace;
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
    if (!arrival.history.empty()) sentences.push_back(arrival.history);
    if (time.empty() && arrival.flagged_late) sentences.emplace_back("The platform flags it as late.");
    if (term) {
        const Moment due = deadline_for(*term, basis, id, part);
        const Moment& usual = term->deadlines.at(basis.layout.assignment).at(part);
        const bool extension = due.clock > on_term_clock(*term, usual).clock;
        sentences.push_back(
            fmt::format("Due {}{}.", in_words(*term, due), extension ? ", with an extension" : ""));
        if (!time.empty()) lateness.days = days_late(*term, due, parse_moment(time));
        if (!time.empty() && term->late) {
            lateness.doubt = clash_of_extensions(*term, basis, id, part, parse_moment(time));
            if (days_late(*term, due, in_utc(instants_of(*term, parse_moment(time)).second)) != lateness.days)
                lateness.doubt =
                    "the clocks changed at the hand-in time, and its earlier reading was used; give the time "
                    "with its offset in a roster";
            if (enrolled.stated_lateness && time == enrolled.handed_in)
                check_against(*enrolled.stated_lateness, *term, usual, due, parse_moment(time), lateness);
        }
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
