#pragma once

#include <algorithm>
#include <numeric>

template <typename Iterator>
int bestProfit(Iterator begin, Iterator end) {
    if (begin == end) return 0;
    const auto step = [](std::pair<int, int> best, int price) {
        return std::make_pair(std::min(best.first, price), std::max(best.second, price - best.first));
    };
    return std::accumulate(begin, end, std::make_pair(*begin, 0), step).second;
}
