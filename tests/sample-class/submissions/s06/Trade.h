#pragma once

#include <algorithm>
#include <iterator>
#include <numeric>

template <typename It>
int bestProfit(It begin, It end) {
    int cheapest = 1 << 30;
    int best = 0;
    std::count_if(begin, end, [&](int price) {
        cheapest = std::min(cheapest, price);
        best = std::max(best, price - cheapest);
        return true;
    });
    return best;
}
