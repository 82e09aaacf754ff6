#pragma once

#include <iterator>
#include <map>
#include <utility>

typedef std::map<std::pair<int, int>, int> memo_t;

template <typename It>
int ways(It it, It end, int left, memo_t &memo)
{
    if (left == 0)
        return 1;
    if (left < 0 || it == end)
        return 0;

    std::pair<int, int> key(*it, left);
    memo_t::iterator hit = memo.find(key);
    if (hit != memo.end())
        return hit->second;

    int n = ways(it, end, left - *it, memo) + ways(std::next(it), end, left, memo);
    memo[key] = n;
    return n;
}

template <typename Iterator>
int howManyWaysToMake(Iterator begin, Iterator end, int target)
{
    memo_t memo;

    return ways(begin, end, target, memo);
}
