#pragma once

#include <algorithm>
#include <iterator>
#include <numeric>
#include <stdexcept>
#include <utility>
#include <functional>

// This file may define no other function. Use lambdas.

/// The most that can be made by buying at one price and selling at a later one; 0 if nothing can.
template <typename Iterator>
int bestProfit(Iterator begin, Iterator end) {
    if (begin == end) return 0;
    std::function<int(Iterator, int, int)> go = [&](Iterator it, int low, int best) -> int {
        if (it == end) return best;
        return go(std::next(it), std::min(low, *it), std::max(best, *it - low));
    };
    return go(begin, *begin, 0);
}
