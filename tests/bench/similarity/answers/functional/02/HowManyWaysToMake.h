#pragma once

#include <algorithm>
#include <iterator>
#include <numeric>
#include <stdexcept>
#include <vector>

/// The number of ways to make `target` from any number of each coin. Order within a sum does not matter.
template <typename Iterator>
int howManyWaysToMake(Iterator begin, Iterator end, int target)
{
	if (target == 0)
		return 1;
	if (target < 0)
		return 0;
	if (begin == end)
		return 0;
	Iterator next = begin;
	next++;
	int with = howManyWaysToMake(begin, end, target - *begin);
	int without = howManyWaysToMake(next, end, target);
	return with + without;
}
