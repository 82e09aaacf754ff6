#pragma once

#include <algorithm>
#include <iterator>
#include <numeric>
#include <stdexcept>
#include <utility>
#include <vector>

// This file may define no other function. Use lambdas.

/// The most that can be made by buying at one price and selling at a later one; 0 if nothing can.
template <typename Iterator>
int bestProfit(Iterator begin, Iterator end) {
    std::vector<int> prices(begin, end);
    if (prices.size() <= 1) {
        return 0;
    }
    std::vector<int> profits(prices.size());
    int day = 0;
    std::transform(prices.begin(), prices.end(), profits.begin(), [&](int price) {
        int best = *std::max_element(prices.begin() + day, prices.end());
        day++;
        return best - price;
    });
    std::sort(profits.begin(), profits.end());
    return profits.back();
}
