#pragma once

#include <iterator>

using namespace std;

template <typename Iterator>
int howManyWaysToMake(Iterator begin, Iterator end, int target) {
    if(!target) return 1;
    if(begin==end || target<0) return 0;
    return howManyWaysToMake(next(begin),end,target)+howManyWaysToMake(begin,end,target-*begin);
}
