#pragma once

#include <algorithm>
#include <iterator>
#include <numeric>
#include <stdexcept>
#include <utility>

// This file may define no other function. Use lambdas.

/// The most that can be made by buying at one price and selling at a later one; 0 if nothing can.
template <typename Iterator>
int bestProfit(Iterator begin, Iterator end) {
    // Divide and conquer: the best trade is in one half, or spans both.
    const auto n = std::distance(begin, end);
    if (n < 2) { return 0; }
    const Iterator mid = std::next(begin, n / 2);
    const int across = *std::max_element(mid, end) - *std::min_element(begin, mid);
    return std::max({across, bestProfit(begin, mid), bestProfit(mid, end)});
}
