#include "course/term.h"

#include <cctz/time_zone.h>

#include <algorithm>

#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

cctz::time_zone zone_of(const Term& term) {
    cctz::time_zone zone;
    if (!cctz::load_time_zone(term.timezone, &zone))
        throw Fault("cannot load the time zone {}", term.timezone);
    return zone;
}

}  // namespace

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

bool is_time_zone(const std::string& name) {
    // Short names such as EST are fixed offsets, which go wrong for half of the year.
    const bool has_region = name.find('/') != std::string::npos && !name.starts_with('/') &&
                            name.find_first_of(".:") == std::string::npos;
    cctz::time_zone zone;
    return (has_region || name == "UTC") && cctz::load_time_zone(name, &zone);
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

}  // namespace grader
