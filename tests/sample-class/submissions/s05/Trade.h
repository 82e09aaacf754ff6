#pragma once

#include <algorithm>
#include <iterator>
#include <numeric>

template <typename It>
int bestProfit(It begin, It end) {
    const int today = *begin;
    if (std::next(begin) == end) return 0;
    return std::max(*std::max_element(begin, end) - today, bestProfit(std::next(begin), end));
}
