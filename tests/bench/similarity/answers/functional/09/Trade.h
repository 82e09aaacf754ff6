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
    // No prices means no trade
    if (begin == end) {
        return 0;
    }

    int cheapestPrice = *begin;
    std::vector<int> dailyProfits;

    // The profit for selling on each day
    auto profitIfSoldToday = [&cheapestPrice](int todaysPrice) {
        if (todaysPrice < cheapestPrice) {
            cheapestPrice = todaysPrice;
        }
        return todaysPrice - cheapestPrice;
    };
    std::transform(begin, end, std::back_inserter(dailyProfits), profitIfSoldToday);

    return *std::max_element(dailyProfits.begin(), dailyProfits.end());
}
