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
    if (begin == end) {
        return 0;
    }
    int lowest = *begin;
    return std::accumulate(begin, end, 0, [&lowest](int best, int price) {
        lowest = std::min(lowest, price);
        return std::max(best, price - lowest);
    });
}
