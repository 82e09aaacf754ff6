#pragma once

#include <algorithm>
#include <iterator>
#include <numeric>
#include <stdexcept>
#include <utility>
#include <functional>
#include <vector>

template <typename Iterator>
int bestProfit(Iterator begin, Iterator end) {
  // Prefix minima, zipped with the prices.
  std::vector<int> floor;
  std::partial_sum(begin, end, std::back_inserter(floor), [](int a, int b) { return std::min(a, b); });
  return std::inner_product(begin, end, floor.begin(), 0, [](int a, int b) { return std::max(a, b); },
                            std::minus<>{});
}
