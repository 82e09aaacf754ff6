#pragma once

#include <algorithm>
#include <iterator>
#include <numeric>
#include <stdexcept>
#include <vector>

/// The number of ways to make `target` from any number of each coin. Order within a sum does not matter.
template <typename Iterator>
int howManyWaysToMake(Iterator begin, Iterator end, int target) {
    throw std::logic_error("howManyWaysToMake is not written yet");
}
