// Lets Catch2 2 build a suite that was written for Catch2 3, where that is not installed. It adds only the
// names whose meaning it can give exactly, so a suite that needs more does not compile.
#pragma once

#define CATCH_CONFIG_ENABLE_BENCHMARKING
#include <algorithm>
#include <catch2/catch.hpp>
#include <iterator>

#define STATIC_CHECK(...) STATIC_REQUIRE(__VA_ARGS__)
#define STATIC_CHECK_FALSE(...) STATIC_REQUIRE_FALSE(__VA_ARGS__)

namespace Catch {

using Detail::Approx;

namespace Matchers {

inline StdString::ContainsMatcher ContainsSubstring(const std::string& part,
                                                    CaseSensitive::Choice choice = CaseSensitive::Yes) {
    return Contains(part, choice);
}

}  // namespace Matchers
}  // namespace Catch
