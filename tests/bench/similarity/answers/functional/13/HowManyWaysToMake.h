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
    }
    // try each coin next
    return std::accumulate(begin, end, 0, [&](int sum, int coin) {
        if (coin > target) {
            return sum;
        }
        return sum + howManyWaysToMake(std::find(begin, end, coin), end, target - coin);
    });
}
