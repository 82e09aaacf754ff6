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
    if (begin == end || std::next(begin) == end) {
        return 0;
    }
    int highest = *std::max_element(std::next(begin), end);
    int profit = highest - *begin;
    if (profit < 0) {
        profit = 0;
    }
    return std::max(profit, bestProfit(std::next(begin), end));
}
