#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "term/term.h"

namespace grader {

/// Whether the time zone database has a zone of this name.
bool is_time_zone(const std::string& name);

/// False for a time that the term's clocks skip, or show twice.
bool happens_once(const Term& term, const Moment& moment);

/// "Sunday 9 March 2031, 17:00 GMT", on the term's clock.
std::string in_words(const Term& term, const Moment& moment);

/// "10% of the marks earned for each day or part of a day; ..."
std::string in_words(const LatePolicy& policy);

/// More time for one student: an amount of it, or a new deadline.
struct Extension {
    std::int64_t seconds = 0;
    std::optional<Moment> until;

    bool is_any() const { return seconds > 0 || until; }
};

/// Reads nothing, "2", "2 days", "36 hours", "1 week" or a date. Throws InputError.
Extension parse_extension(std::string_view text);

/// Never earlier than `deadline`. An extension to a date alone keeps the deadline's time of day.
Moment extended(const Term& term, const Moment& deadline, const Extension& extension);

/// The days, or parts of a day, by which a hand-in missed a deadline and any grace. A day ends when the
/// term's clock shows the deadline's time again, so it has 23 or 25 hours when the clocks change.
int days_late(const Term& term, const Moment& deadline, const Moment& handed_in);

/// Never more than `earned`.
Marks penalty_for(const LatePolicy& policy, int days, Marks earned, Marks available);

}  // namespace grader
