#pragma once

#include <numeric>
#include <vector>

inline void spread(std::vector<int>& table, std::size_t coin, std::size_t amount) {
    if (amount >= table.size()) { return; }
    table[amount] += table[amount - coin];
    spread(table, coin, amount + 1);
}

template <typename Iterator>
int howManyWaysToMake(Iterator begin, Iterator end, int target) {
    std::vector<int> none(target + 1, 0);
    none[0] = 1;
    const auto with_coin = [](std::vector<int> table, int coin) {
        spread(table, coin, coin);
        return table;
    };
    return std::accumulate(begin, end, none, with_coin).back();
}
