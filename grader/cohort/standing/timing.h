#pragma once

#include <optional>
#include <string>

#include "cohort/store/class_file.h"
#include "cohort/store/record.h"
#include "term/term.h"

namespace grader {

/// The class's term and rosters, as they bear on when work was due and when it came.
class Timing {
public:
    /// `file` must outlive it.
    explicit Timing(const ClassFile& file);

    const std::optional<Term>& term() const { return term_; }
    /// Null if the part has no roster, or the student is not on it.
    const Enrolment* enrolment(const std::string& id, const std::string& part) const;

    /// Whether work that the platform dates so is late. Never without a term or a time.
    bool is_late(const std::string& id, const std::string& part, const std::string& handed_in) const;

    /// Fills in the days late and their description. Returns why a person must check them, or nothing.
    std::string describe(const std::string& id, const std::string& part, const Arrival& arrival,
                         PartStanding& standing) const;

private:
    std::optional<Moment> deadline(const std::string& id, const std::string& part) const;

    const ClassFile& file_;
    std::optional<Term> term_;
};

}  // namespace grader
