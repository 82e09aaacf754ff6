#pragma once

#include <functional>
#include <vector>

#include "harness/checks.h"

// Properties over whole numbers. They run on RapidCheck, but spare a suite the seconds that its header
// takes to compile. For any other generator, include harness/properties.h.

namespace harness {

/// Checks a RapidCheck property, from a seed that depends only on the test's name, and reports the
/// smallest failing case that it can find. One case draws its own values:
///
///     harness::for_all(40, [] {
///         const int n = harness::any_int(0, 99);
///         return harness::returns(under_test::twice(n), n + n);
///     });
void for_all(int cases, const std::function<testing::AssertionResult()>& one_case);

/// Inside for_all: a number from `least` to `most`, all as likely. It shrinks towards `least`.
int any_int(int least, int most);

/// Inside for_all: up to `longest` such numbers. The list shrinks by losing some, too.
std::vector<int> any_ints(int longest, int least, int most);

}  // namespace harness
