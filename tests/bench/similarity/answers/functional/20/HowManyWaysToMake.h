#pragma once

#include <algorithm>
#include <iterator>
#include <numeric>
#include <stdexcept>
#include <vector>

inline int countWays(const std::vector<int>& coins, int howMany, int amount) {
    if (amount == 0) return 1;
    if (amount < 0 || howMany == 0) return 0;
    return countWays(coins, howMany - 1, amount) + countWays(coins, howMany, amount - coins[howMany - 1]);
}

/// The number of ways to make `target` from any number of each coin. Order within a sum does not matter.
template <typename Iterator>
int howManyWaysToMake(Iterator begin, Iterator end, int target) {
    std::vector<int> coins(begin, end);
    return countWays(coins, coins.size(), target);
}
