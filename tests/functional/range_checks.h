#pragma once

// Checks that both functions of part b need.

#include <vector>

#include "harness/checks.h"

/// Whether the latest call left its range as it was.
inline testing::AssertionResult is_unchanged(const std::vector<int>& after, const std::vector<int>& before) {
    if (after == before) return testing::AssertionSuccess();
    return harness::wrong({.expected = "it to be left unchanged",
                           .hint = "the range is the caller's: if you must write or sort, work on a copy",
                           .got = "changed its range to " + harness::show(after)});
}

/// Whether a function's three calls all give `expected` for `numbers`, and the first leaves them unchanged.
template <typename OfVector, typename OfConst, typename OfList, typename... More>
testing::AssertionResult agrees_in_every_container(const std::vector<int>& numbers, int expected,
                                                   OfVector of_vector, OfConst of_const, OfList of_list,
                                                   More... more) {
    std::vector<int> after = numbers;
    of_vector(after, more...);
    testing::AssertionResult result = is_unchanged(after, numbers);
    if (result) result = harness::returns(of_const(numbers, more...), expected);
    if (result) result = harness::returns(of_list({numbers.begin(), numbers.end()}, more...), expected);
    return result;
}
