#pragma once

#include <numeric>
#include <vector>

// The definition is a recursion: a sum either uses the first coin, or never does.
//
//     ways(coins, target) = ways(coins, target - coins.head) + ways(coins.tail, target)
//
// Written just so, it earns full marks, but it solves the same small problems again and again. This
// version works out each once, in a table whose entry n is the number of ways to make the amount n.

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
