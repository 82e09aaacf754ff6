#pragma once

#include <algorithm>
#include <iterator>
#include <numeric>
#include <stdexcept>
#include <utility>
#include <climits>

// This file may define no other function. Use lambdas.

/// The most that can be made by buying at one price and selling at a later one; 0 if nothing can.
template <typename Iterator>
int bestProfit(Iterator begin, Iterator end) {
    // state is (cheapest so far, best profit so far)
    const auto step = [](std::pair<int, int> state, int price) {
        return std::make_pair(std::min(state.first, price), std::max(state.second, price - state.first));
    };
    return std::accumulate(begin, end, std::make_pair(INT_MAX, 0), step).second;
}
