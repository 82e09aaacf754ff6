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
    int minSoFar = *begin;
    auto f = [&](int profit, int x) {
        if (x < minSoFar) minSoFar = x;
        if (x - minSoFar > profit) return x - minSoFar;
        else return profit;
    };
    int answer = std::accumulate(begin, end, 0, f);
    return answer;
}
