#pragma once

#include <algorithm>
#include <iterator>
#include <numeric>

template <typename It>
int bestProfit(It begin, It end) {
    if (begin == end) return 0;
    const auto [cheapest, dearest] = std::minmax_element(begin, end);
    return *dearest - *cheapest;
}
