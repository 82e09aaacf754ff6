#pragma once

#include <rapidcheck.h>

#include <functional>

#include "harness/checks.h"

namespace harness {

/// Checks a RapidCheck property, from a seed that depends only on the test's name, and reports the
/// smallest failing case that it can find. One case draws its values with `*generator`:
///
///     harness::for_all(40, [] {
///         const int n = *rc::gen::inRange(0, 100);
///         return harness::returns(under_test::twice(n), n + n);
///     });
void for_all(int cases, const std::function<testing::AssertionResult()>& one_case);

}  // namespace harness
