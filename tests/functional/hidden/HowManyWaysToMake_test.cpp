#include "HowManyWaysToMake_calls.h"
#include "distinct.h"
#include "range_checks.h"

namespace {

/// The oracle lists the total of every handful of coins, up to the target, and counts those that hit it.
int count_handfuls(const std::vector<int>& coins, int target) {
    std::vector<int> totals{0};
    for (const int coin : coins) {
        std::vector<int> more;
        for (const int total : totals) {
            for (int larger = total; larger <= target; larger += coin) more.push_back(larger);
        }
        totals = more;
    }
    return static_cast<int>(std::count(totals.begin(), totals.end(), target));
}

}  // namespace

TEST(Counts, MatchAListOfEveryHandful) {
    harness::for_all(50, [] {
        std::vector<int> coins = any_distinct(1, 5, 10);
        const int target = harness::any_int(1, 18);
        const int expected = count_handfuls(coins, target);
        return harness::returns(under_test::ways_of_vector(coins, target), expected);
    });
}

TEST(WaysOfAnyRange, AreTheSameInEveryContainer) {
    harness::for_all(15, [] {
        const std::vector<int> coins = any_distinct(0, 4, 8);
        const int target = harness::any_int(0, 12);
        return agrees_in_every_container(coins, count_handfuls(coins, target), under_test::ways_of_vector,
                                         under_test::ways_of_const, under_test::ways_of_list, target);
    });
}
