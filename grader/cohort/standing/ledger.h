#pragma once

#include <map>
#include <string>
#include <vector>

#include "cohort/standing/timing.h"

namespace grader {

/// Turns stored results into marks, by the class's term, rosters and adjustments.
class Ledger {
public:
    /// `file` must outlive it.
    explicit Ledger(ClassFile& file);

    const Timing& timing() const { return timing_; }

    /// Also ties each of the student's new adjustments, in the class file, to the work as it is now.
    /// Different students may be settled at once.
    Standing settle(const Record& record) const;

private:
    const ClassFile& file_;
    Timing timing_;
    std::map<std::string, std::vector<Adjustment*>> adjustments_;  ///< By student.
};

}  // namespace grader
