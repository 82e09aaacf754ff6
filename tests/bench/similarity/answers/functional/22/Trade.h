#pragma once

#include <algorithm>
#include <iterator>
#include <numeric>
#include <stdexcept>
#include <utility>

template <typename Iterator>
int bestProfit(Iterator begin, Iterator end)
{
    if (begin == end)
        return 0;

    /* after the minimum nothing beats buying at it; before it, recurse */
    Iterator lo = std::min_element(begin, end);
    Iterator hi = std::max_element(lo, end);

    return std::max(*hi - *lo, bestProfit(begin, lo));
}
