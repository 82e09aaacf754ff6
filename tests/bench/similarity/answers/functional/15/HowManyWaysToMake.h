#pragma once

#include <algorithm>
#include <iterator>
#include <numeric>
#include <stdexcept>
#include <vector>

/// The number of ways to make `target` from any number of each coin. Order within a sum does not matter.
template <typename Iterator>
int howManyWaysToMake(Iterator begin, Iterator end, int target) {
    int count = 0;
    if (target == 0) {
        count = 1;
    } else if (target > 0 && begin != end) {
        int first = *begin;
        count = count + howManyWaysToMake(begin, end, target - first);
        begin++;
        count = count + howManyWaysToMake(begin, end, target);
    }
    return count;
}
