#pragma once

#include <algorithm>
#include <iterator>
#include <numeric>
#include <stdexcept>
#include <utility>

// This file may define no other function. Use lambdas.

/// The most that can be made by buying at one price and selling at a later one; 0 if nothing can.
template <typename Iterator>
int bestProfit(Iterator begin, Iterator end)
{
    if (begin == end)
    {
        return 0;
    }

    std::pair<int, int> init(*begin, 0);
    std::pair<int, int> folded = std::accumulate(begin, end, init,
        [](std::pair<int, int> acc, int price) -> std::pair<int, int>
        {
            if (price < acc.first)
            {
                acc.first = price;
            }
            else if (price - acc.first > acc.second)
            {
                acc.second = price - acc.first;
            }
            return acc;
        });
    return folded.second;
}
