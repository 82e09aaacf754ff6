#pragma once

#include <algorithm>
#include <iterator>
#include <numeric>
#include <stdexcept>
#include <utility>
#include <limits>

// This file may define no other function. Use lambdas.

/// The most that can be made by buying at one price and selling at a later one; 0 if nothing can.
template <typename Iterator>
int bestProfit(Iterator begin, Iterator end) {
    struct State {
        int low;
        int gain;
    };
    const State start{std::numeric_limits<int>::max(), 0};
    const State finish = std::accumulate(begin, end, start, [](State s, int price) {
        const int cheapest = std::min(s.low, price);
        return State{cheapest, std::max(s.gain, price - cheapest)};
    });
    return finish.gain;
}
