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
    int length = std::distance(begin, end);
    if(length == 0 || length == 1){
        return 0;
    }
    std::vector<int> days(length);
    std::iota(days.begin(), days.end(), 0);
    std::vector<int> results;
    // for every day work out what you get if you buy then
    std::transform(days.begin(), days.end(), std::back_inserter(results), [&](int day){
        Iterator buyDay = begin;
        std::advance(buyDay, day);
        Iterator sellDay = std::max_element(buyDay, end);
        return *sellDay - *buyDay;
    });
    int biggest = *std::max_element(results.begin(), results.end());
    return biggest;
}
