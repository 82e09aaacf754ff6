#pragma once

#include <algorithm>
#include <iterator>
#include <numeric>

template <typename It>
int bestProfit(It begin, It end) {
    if (begin == end) return 0;
    return std::max(*std::max_element(begin, end) - *begin, bestProfit(std::next(begin), end));
}
