#pragma once

#include <algorithm>
#include <numeric>

using namespace std;

template <typename Iterator>
int bestProfit(Iterator begin, Iterator end) {
    int mn = 2e9;
    return accumulate(begin,end,0,[&](int ans,int p){
        mn = min(mn,p);
        return max(ans,p-mn);
    });
}
