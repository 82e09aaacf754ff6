#pragma once

#include "pipeline/marking.h"

namespace grader {

/// How the solution fares in a plain build, on one test.
struct Yardstick {
    bool passes = false;
    double time_share = 1;  ///< Of the time that it takes in the usual build. It is at most 1.
};

/// It is measured once for all the tests of a target. Nothing if the course has no solution, as a kit has
/// not.
std::optional<Yardstick> yardstick_for(const Marking& marking, const PlannedTest& test, PlainWay way);

}  // namespace grader
