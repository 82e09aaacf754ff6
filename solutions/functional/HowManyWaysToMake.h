#pragma once

#include <iterator>
#include <numeric>
#include <vector>

/// The plain answer, which earns full marks: a sum either uses the first coin, or never does.
template <typename Iterator>
[[maybe_unused]] int plain_ways(Iterator begin, Iterator end, int target) {
    if (target == 0) return 1;
    if (target < 0 || begin == end) return 0;
    return plain_ways(begin, end, target - *begin) + plain_ways(std::next(begin), end, target);
}

// That solves the same small problems again and again. The fast answer works out each once, in a table whose
// entry n is the number of ways to make the amount n.

/// The table once `coin` may be used too. With a coin of 2, {1, 1, 1, 1, 1} becomes {1, 1, 2, 2, 3}.
inline std::vector<int> with_coin(const std::vector<int>& without, int coin) {
    std::vector<int> amounts(without.size());
    std::iota(amounts.begin(), amounts.end(), 0);

    // Each entry needs an earlier entry of the new table, so this is a fold, and not a transform.
    const auto add_entry = [&without, coin](std::vector<int> with, int amount) {
        const int using_coin = amount >= coin ? with[amount - coin] : 0;
        with.push_back(using_coin + without[amount]);
        return with;
    };
    return std::accumulate(amounts.begin(), amounts.end(), std::vector<int>(), add_entry);
}

/// The number of ways to make `target` from any number of each coin. Order within a sum does not matter.
/// Coins {6, 2, 1} make 9 in 7 ways. O(coins × target), as std::accumulate moves the table along.
template <typename Iterator>
int howManyWaysToMake(Iterator begin, Iterator end, int target) {
    // With no coins there is one way to make 0, and no way to make anything else.
    std::vector<int> no_coins{1};
    no_coins.resize(target + 1);

    return std::accumulate(begin, end, no_coins, with_coin).back();
}
