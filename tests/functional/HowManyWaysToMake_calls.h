#pragma once

#include <list>
#include <vector>

#include "harness/call.h"

namespace under_test {

CALL(howManyWaysToMake, ways_of_vector, (std::vector<int>& coins, int target) -> int,
     "howManyWaysToMake({}, {})",
     auto first = coins.begin(), last = coins.end(); return howManyWaysToMake(first, last, target);)

CALL(howManyWaysToMake, ways_of_const, (std::vector<int> coins, int target) -> int,
     "howManyWaysToMake(const std::vector{}, {})",
     auto first = coins.cbegin(), last = coins.cend(); return howManyWaysToMake(first, last, target);)

CALL(howManyWaysToMake, ways_of_list, (std::list<int> coins, int target) -> int,
     "howManyWaysToMake(std::list{}, {})",
     auto first = coins.begin(), last = coins.end(); return howManyWaysToMake(first, last, target);)

}  // namespace under_test
