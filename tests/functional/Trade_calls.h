#pragma once

#include <list>
#include <vector>

#include "harness/call.h"

namespace under_test {

CALL(bestProfit, profit_of_vector, (std::vector<int>& prices) -> int, "bestProfit({})",
     auto first = prices.begin(), last = prices.end(); return bestProfit(first, last);)

CALL(bestProfit, profit_of_const, (std::vector<int> prices) -> int, "bestProfit(const std::vector{})",
     auto first = prices.cbegin(), last = prices.cend(); return bestProfit(first, last);)

CALL(bestProfit, profit_of_list, (std::list<int> prices) -> int, "bestProfit(std::list{})",
     auto first = prices.begin(), last = prices.end(); return bestProfit(first, last);)

}  // namespace under_test
