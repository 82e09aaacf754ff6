#pragma once

#include <algorithm>
#include <iterator>
#include <numeric>
#include <stdexcept>
#include <vector>

template <typename Iterator>
int howManyWaysToMake(Iterator begin, Iterator end, int target) {
  if (target <= 0 || begin == end) return target == 0;
  return howManyWaysToMake(std::next(begin), end, target) + howManyWaysToMake(begin, end, target - *begin);
}
