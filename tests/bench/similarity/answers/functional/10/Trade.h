#pragma once

#include <algorithm>
#include <iterator>
#include <numeric>
#include <stdexcept>
#include <utility>
#include <vector>

template <typename Iterator>
int bestProfit(Iterator begin, Iterator end) {
    std::vector<int> d;
    std::adjacent_difference(begin, end, std::back_inserter(d));
    if (d.size() < 2) return 0;
    // max subarray of the differences (Kadane)
    int run = 0;
    return std::accumulate(d.begin() + 1, d.end(), 0, [&run](int best, int x) {
        run += x;
        if (run < 0) run = 0;
        return run > best ? run : best;
    });
}
