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
    // go backwards, remembering the best price still to come
    int peak = 0;
    auto better = [&peak](int record, int price) {
        if (price > peak) peak = price;
        return std::max(record, peak - price);
    };
    return std::accumulate(std::make_reverse_iterator(end), std::make_reverse_iterator(begin), 0, better);
}
