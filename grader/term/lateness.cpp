#include "term/lateness.h"

#include <cctz/time_zone.h>

#include <algorithm>
#include <cmath>

#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

using Instant = cctz::time_point<cctz::seconds>;

cctz::time_zone zone_of(const Term& term) {
    cctz::time_zone zone;
    if (!cctz::load_time_zone(term.timezone, &zone))
        throw Fault("cannot load the time zone {}", term.timezone);
    return zone;
}

/// The first and last instants that a moment may mean. They differ only while the clocks change.
std::pair<Instant, Instant> instants_of(const Term& term, const Moment& moment) {
    if (moment.utc_offset) {
        const Instant instant(cctz::seconds(moment.clock - *moment.utc_offset));
        return {instant, instant};
    }
    const auto found = zone_of(term).lookup(cctz::civil_second() + moment.clock);
    return std::minmax(found.pre, found.post);
}

Moment on_term_clock(const Term& term, const Moment& moment) {
    if (!moment.utc_offset) return moment;
    return {.clock = cctz::convert(instants_of(term, moment).first, zone_of(term)) - cctz::civil_second()};
}

}  // namespace

bool is_time_zone(const std::string& name) {
    // Short names such as EST are fixed offsets, which go wrong for half of the year.
    const bool has_region = name.find('/') != std::string::npos && !name.starts_with('/') &&
                            name.find_first_of(".:") == std::string::npos;
    cctz::time_zone zone;
    return (has_region || name == "UTC") && cctz::load_time_zone(name, &zone);
}

bool happens_once(const Term& term, const Moment& moment) {
    const auto [first, last] = instants_of(term, moment);
    return first == last;
}

std::string in_words(const Term& term, const Moment& moment) {
    const char* format = moment.clock % 60 == 0 ? "%A %e %B %Y, %H:%M %Z" : "%A %e %B %Y, %H:%M:%S %Z";
    return replaced(cctz::format(format, instants_of(term, moment).first, zone_of(term)), "  ", " ");
}

std::string in_words(const LatePolicy& policy) {
    std::vector<std::string> clauses;
    if (policy.percent_per_day > Marks()) {
        clauses.push_back(fmt::format("{}% of the marks {} for each day or part of a day",
                                      policy.percent_per_day.text(),
                                      policy.of_available ? "available" : "earned"));
    }
    if (const auto days = policy.zero_after_days) {
        clauses.push_back(*days == 0 ? "no marks once late"
                                     : fmt::format("no marks after {} day{}", *days, *days == 1 ? "" : "s"));
    }
    if (policy.grace_minutes > 0)
        clauses.push_back(fmt::format("a {}-minute grace period", policy.grace_minutes));
    return clauses.empty() ? "no penalty" : joined(clauses, "; ");
}

Extension parse_extension(std::string_view text) {
    const std::string lower = lower_case(trimmed(text));
    if (lower.empty()) return {};
    const std::size_t end = std::min(lower.find_first_not_of("+0123456789.,"), lower.size());
    const std::optional<Marks> amount = Marks::parse(replaced(lower.substr(0, end), ",", "."));
    const std::string unit = trimmed(lower.substr(end));
    for (const auto& [name, hours] :
         {std::pair<std::string_view, int>{"days", 24}, {"hours", 1}, {"weeks", 168}}) {
        if (!amount || !name.starts_with(unit)) continue;
        const std::int64_t seconds = std::llround(amount->number() * hours * 3600);
        if (seconds > 366 * seconds_a_day)
            throw InputError("'{}' would be an extension of more than a year", text);
        return {.seconds = seconds};
    }
    try {
        return {.until = parse_moment(text)};
    } catch (const InputError& error) {
        throw InputError("{}, or give a number of days", error.what());
    }
}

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

}  // namespace grader
