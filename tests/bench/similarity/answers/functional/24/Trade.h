#pragma once

#include <algorithm>
#include <iterator>
#include <numeric>
#include <stdexcept>
#include <utility>

// This file may define no other function. Use lambdas.

/// The most that can be made by buying at one price and selling at a later one; 0 if nothing can.
template <typename Iterator>
auto bestProfit(Iterator begin, Iterator end) -> int {
    const auto scan = [end](const auto& self, Iterator day, const int bought) -> int {
        if (day == end) {
            return 0;
        }
        return std::max(*day - bought, self(self, std::next(day), std::min(bought, *day)));
    };
    return begin == end ? 0 : scan(scan, begin, *begin);
}
