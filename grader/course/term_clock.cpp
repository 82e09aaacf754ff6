#include "course/term.h"

#include <absl/time/time.h>

#include <algorithm>

#include "support/errors.h"
#include "support/text.h"
#include "toolchain/layout/layout.h"

namespace grader {
namespace {

/// A bundle has its own database, so that a deadline is the same on every machine.
bool load_zone(const std::string& name, absl::TimeZone& zone) {
    const fs::path& own = tool_layout().time_zones;
    return absl::LoadTimeZone(own.empty() ? name : (own / name).string(), &zone);
}

absl::TimeZone zone_of(const Term& term) {
    absl::TimeZone zone;
    if (!load_zone(term.timezone, zone)) throw Fault("cannot load the time zone {}", term.timezone);
    return zone;
}

Instant instant_of(absl::Time time) { return Instant(std::chrono::seconds(absl::ToUnixSeconds(time))); }

absl::Time time_of(Instant instant) { return absl::FromUnixSeconds(instant.time_since_epoch().count()); }

}  // namespace

std::pair<Instant, Instant> instants_of(const Term& term, const Moment& moment) {
    if (moment.utc_offset) {
        const Instant instant(std::chrono::seconds(moment.clock - *moment.utc_offset));
        return {instant, instant};
    }
    const auto found = zone_of(term).At(absl::CivilSecond() + moment.clock);
    return {instant_of(std::min(found.pre, found.post)), instant_of(std::max(found.pre, found.post))};
}

Moment on_term_clock(const Term& term, const Moment& moment) {
    if (!moment.utc_offset) return moment;
    return {.clock = absl::ToCivilSecond(time_of(instants_of(term, moment).first), zone_of(term)) -
                     absl::CivilSecond()};
}

bool is_time_zone(const std::string& name) {
    // Short names such as EST are fixed offsets, which go wrong for half of the year.
    const bool has_region = name.find('/') != std::string::npos && !name.starts_with('/') &&
                            name.find_first_of(".:") == std::string::npos;
    absl::TimeZone zone;
    return (has_region || name == "UTC") && load_zone(name, zone);
}

std::string in_words(const Term& term, const Moment& moment) {
    const char* format = moment.clock % 60 == 0 ? "%A %e %B %Y, %H:%M %Z" : "%A %e %B %Y, %H:%M:%S %Z";
    return replaced(absl::FormatTime(format, time_of(instants_of(term, moment).first), zone_of(term)), "  ",
                    " ");
}

std::string in_figures(const std::optional<Term>& term, Instant instant) {
    return absl::FormatTime("%Y-%m-%d %H:%M %Z", time_of(instant),
                            term ? zone_of(*term) : absl::UTCTimeZone());
}

std::string in_words(const LatePolicy& policy) {
    std::vector<std::string> clauses;
    if (policy.percent_per_day > Marks()) {
        clauses.push_back(fmt::format("{}% of the marks {} for each day or part of a day",
                                      policy.percent_per_day.text(),
                                      policy.of_available ? "available" : "earned"));
    }
    if (const auto days = policy.zero_after_days; days == 0) {
        clauses.emplace_back("no marks once late");
    } else if (days) {
        clauses.push_back(fmt::format("no marks after {} day{}", *days, *days == 1 ? "" : "s"));
    }
    if (policy.grace_minutes > 0)
        clauses.push_back(fmt::format("a {}-minute grace period", policy.grace_minutes));
    return clauses.empty() ? "no penalty" : joined(clauses, "; ");
}

}  // namespace grader
