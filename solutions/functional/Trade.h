#pragma once

#include <algorithm>
#include <numeric>

// The plain answer earns full marks: either buy on the first day and sell at the highest price from then on,
// or do better without that day. It is only a comment because this file may define no other function.
//
//     return begin == end ? 0 :
//            std::max(*std::max_element(begin, end) - *begin, bestProfit(std::next(begin), end));
//
// That reads the later prices again for every day. The fast answer reads each once.

/// The most that can be made by buying at one price and selling at a later one; 0 if nothing can.
/// Prices {28, 18, 20, 26, 24} give 8. One pass: O(n).
template <typename Iterator>
int bestProfit(Iterator begin, Iterator end) {
    if (begin == end) return 0;

    // All that matters about the days so far. A loop would keep these in two variables.
    struct History {
        int lowest_price;
        int best_profit;
    };
    // Whoever sells today does best to have bought at the lowest price so far.
    const auto after_day = [](History before, int price) {
        return History{std::min(before.lowest_price, price),
                       std::max(before.best_profit, price - before.lowest_price)};
    };

    // Scala: prices.foldLeft(History(prices.head, 0))(after_day).best_profit
    return std::accumulate(begin, end, History{*begin, 0}, after_day).best_profit;
}
