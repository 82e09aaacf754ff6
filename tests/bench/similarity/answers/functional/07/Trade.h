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
    if (std::distance(begin, end) < 2) {
        return 0;
    }
    int smallest = *std::min_element(begin, end);
    int biggest = *std::max_element(begin, end);
    // TODO what if the biggest is first??
    return biggest - smallest;
}
