#pragma once

#include <algorithm>
#include <iterator>
#include <numeric>
#include <stdexcept>
#include <utility>
#include <functional>
#include <vector>

// This file may define no other function. Use lambdas.

/// The most that can be made by buying at one price and selling at a later one; 0 if nothing can.
template <typename Iterator>
int bestProfit(Iterator begin, Iterator end) {
    if (begin == end) {
        return 0;
    }

    std::vector<int> lows;
    std::inclusive_scan(begin, end, std::back_inserter(lows), [](int x, int y) { return x < y ? x : y; });

    std::vector<int> gains;
    std::transform(begin, end, std::begin(lows), std::back_inserter(gains), std::minus<int>());

    return *std::max_element(std::begin(gains), std::end(gains));
}
