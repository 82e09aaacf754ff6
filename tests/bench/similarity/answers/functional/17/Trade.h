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
  if (begin == end) return 0;
  auto result = std::accumulate(std::next(begin), end, std::pair<int, int>{*begin, 0}, [](auto acc, int price) {
    auto [min_price, max_profit] = acc;
    return std::pair<int, int>{std::min(min_price, price), std::max(max_profit, price - min_price)};
  });
  return result.second;
}
