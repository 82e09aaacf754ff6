#pragma once

#include <iterator>

template <typename It>
int howManyWaysToMake(It begin, It end, int target) {
    if (begin == end || target <= 0) return target == 0 ? 1 : 0;
    const int using_first = howManyWaysToMake(begin, end, target - *begin);
    return using_first + howManyWaysToMake(std::next(begin), end, target);
}
