#pragma once

#include <algorithm>
#include <iterator>
#include <numeric>
#include <stdexcept>
#include <vector>

/// The number of ways to make `target` from any number of each coin. Order within a sum does not matter.
template <typename Iterator>
int howManyWaysToMake(Iterator begin, Iterator end, int target) {
    if (target == 0) {
        return 1;
    } else if (begin == end) {
        return 0;
    }

    int coin = *begin;
    int ways = howManyWaysToMake(std::next(begin), end, target);

    if (coin <= target) {
        ways += howManyWaysToMake(begin, end, target - coin);
    }

    return ways;
}
