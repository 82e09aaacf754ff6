#pragma once

#include <algorithm>
#include <iterator>
#include <numeric>
#include <stdexcept>
#include <utility>

// This file may define no other function. Use lambdas.

/// The most that can be made by buying at one price and selling at a later one; 0 if nothing can.
template <typename Iterator>
int bestProfit(Iterator begin, Iterator end)
{
	if (begin == end)
		return 0;
	// buy on the cheapest day and sell on the best day after that
	Iterator buy = std::min_element(begin, end);
	Iterator sell = std::max_element(buy, end);
	int profit = *sell - *buy;
	return profit;
}
