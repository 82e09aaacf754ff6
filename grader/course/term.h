#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <string>

#include "course/moment.h"
#include "model/assignment.h"
#include "model/marks.h"
#include "support/files.h"

namespace grader {

struct LatePolicy {
    Marks percent_per_day;
    bool of_available = false;  ///< A percentage of the part's maximum, and not of the marks earned.
    int grace_minutes = 0;
    std::optional<int> zero_after_days;
};

/// The dates of one run of a course.
struct Term {
    std::string source;  ///< The file's text, which a results folder keeps.
    std::string file;    ///< What to call it in messages.
    std::string name;
    std::string timezone;
    DateOrder date_order = DateOrder::unknown;
    std::map<std::string, std::map<std::string, Moment>> deadlines;  ///< By assignment, then by part.
    std::optional<LatePolicy> late;
};

/// Both throw InputError, with the file and line at fault.
Term load_term(const fs::path& file);
Term parse_term(const std::string& source, const std::string& file);

/// Throws InputError unless the term has a deadline for each of the assignment's parts, and for no other.
void require_deadlines(const Term& term, const Assignment& assignment);

using Instant = std::chrono::sys_seconds;

inline Moment in_utc(Instant instant) {
    return {.clock = instant.time_since_epoch().count(), .utc_offset = 0};
}

/// The first and last instants that a moment may mean. They differ only while the clocks change.
std::pair<Instant, Instant> instants_of(const Term& term, const Moment& moment);

Moment on_term_clock(const Term& term, const Moment& moment);

/// Whether the time zone database has a zone of this name.
bool is_time_zone(const std::string& name);

/// "Sunday 9 March 2031, 17:00 GMT", on the term's clock.
std::string in_words(const Term& term, const Moment& moment);

/// "2031-03-09 17:00 GMT", on the term's clock, or else in UTC.
std::string in_figures(const std::optional<Term>& term, Instant instant);

/// "10% of the marks earned for each day or part of a day; ..."
std::string in_words(const LatePolicy& policy);

}  // namespace grader
