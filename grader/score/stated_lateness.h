#pragma once

#include <vector>

#include "course/term.h"
#include "model/record.h"

namespace grader {

/// When work came in, going by what the platform says of its lateness.
struct StatedTimes {
    /// Whether that fits the sheet's time. If so there is one time, which is the sheet's with any seconds.
    bool fits = false;
    std::vector<Instant> times;
};

/// `due` is when the platform is taken to count from. `on_sheet` has lost its seconds, and may be in the
/// wrong time zone.
StatedTimes stated_times(const StatedLateness& stated, Instant due, Instant on_sheet);

}  // namespace grader
