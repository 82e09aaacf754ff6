#pragma once

#include <algorithm>
#include <iterator>
#include <numeric>
#include <stdexcept>
#include <vector>

/// The number of ways to make `target` from any number of each coin. Order within a sum does not matter.
template <typename Iterator>
auto howManyWaysToMake(Iterator begin, Iterator end, const int target) -> int {
    return target == 0                  ? 1
           : target < 0 || begin == end ? 0
                                        : howManyWaysToMake(begin, end, target - *begin) +
                                              howManyWaysToMake(std::next(begin), end, target);
}
