#pragma once

#include <string>

#include "score/student_score.h"

namespace grader {

/// Never earlier than `deadline`. An extension to a date alone keeps the deadline's time of day.
Moment extended(const Term& term, const Moment& deadline, const Extension& extension);

/// The days, or parts of a day, by which a hand-in missed a deadline and any grace. A day ends when the
/// term's clock shows the deadline's time again, so it has 23 or 25 hours when the clocks change.
int days_late(const Term& term, const Moment& deadline, const Moment& handed_in);

/// Never more than `earned`.
Marks penalty_for(const LatePolicy& policy, int days, Marks earned, Marks available);

/// Whether work that the platform dates so is late. Never without a term or a time.
bool is_late(const ScoringBasis& basis, const std::string& id, const std::string& part,
             const std::string& handed_in);

/// With the student's extensions, and any grace. There must be a term.
Instant last_instant_in_time(const ScoringBasis& basis, const std::string& id, const std::string& part);

struct Lateness {
    int days = 0;
    std::string account;  ///< For people: which attempt, when it came and when it was due.
    std::string doubt;    ///< Why a person must check it, or nothing.
};

Lateness lateness_of(const ScoringBasis& basis, const std::string& id, const std::string& part,
                     const Arrival& arrival);

}  // namespace grader
