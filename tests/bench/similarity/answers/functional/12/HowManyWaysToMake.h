#pragma once

#include <algorithm>
#include <iterator>
#include <numeric>
#include <stdexcept>
#include <vector>

/// The number of ways to make `target` from any number of each coin. Order within a sum does not matter.
template <typename Iterator>
int howManyWaysToMake(Iterator begin, Iterator end, int target) {
    if (begin == end) return target == 0;
    // How many of the first coin: 0, 1, ..., target / coin.
    std::vector<int> counts(target / *begin + 1);
    std::iota(counts.begin(), counts.end(), 0);
    return std::accumulate(counts.cbegin(), counts.cend(), 0, [=](int total, int n) {
        return total + howManyWaysToMake(std::next(begin), end, target - n * *begin);
    });
}
