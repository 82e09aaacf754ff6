#pragma once

#include <algorithm>
#include <iterator>
#include <numeric>
#include <stdexcept>
#include <vector>

/// The number of ways to make `target` from any number of each coin. Order within a sum does not matter.
template <typename Iterator>
int howManyWaysToMake(Iterator begin, Iterator end, int target) {
    if (target == 0) return 1;
    else if (target < 0) return 0;
    else if (begin == end) return 0;
    else return howManyWaysToMake(std::next(begin), end, target) + howManyWaysToMake(begin, end, target - *begin);
}
