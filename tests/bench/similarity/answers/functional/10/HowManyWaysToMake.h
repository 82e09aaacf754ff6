#pragma once

#include <algorithm>
#include <iterator>
#include <numeric>
#include <stdexcept>
#include <vector>

template <typename Iterator>
int howManyWaysToMake(Iterator begin, Iterator end, int target) {
    if (begin == end) return target == 0 ? 1 : 0;
    if (target < 0) return 0;
    Iterator rest = begin;
    ++rest;
    return howManyWaysToMake(rest, end, target) + howManyWaysToMake(begin, end, target - *begin);
}
