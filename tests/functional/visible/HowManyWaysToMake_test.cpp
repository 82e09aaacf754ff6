#include "HowManyWaysToMake_calls.h"
#include "range_checks.h"

namespace {

int ways(std::vector<int> coins, int target) { return under_test::ways_of_vector(coins, target); }

}  // namespace

TEST(Counts, EachSumOnceWhateverItsOrder) {
    EXPECT_RETURNS(ways({1}, 1), 1);
    EXPECT_RETURNS(ways({2}, 6), 1);
    EXPECT_RETURNS(ways({2, 1}, 3), 2);
    EXPECT_RETURNS(ways({6, 2, 1}, 9), 7);
}

TEST(Counts, WithCoinsInAnyOrder) {
    EXPECT_RETURNS(ways({9, 2}, 4), 1);
    EXPECT_RETURNS(ways({1, 2, 5}, 10), 10);
    EXPECT_RETURNS(ways({3, 20, 2, 7, 5}, 14), 9);
}

TEST(Counts, NoWayToAnImpossibleTarget) {
    EXPECT_RETURNS(ways({5}, 3), 0);
    EXPECT_RETURNS(ways({4, 6}, 7), 0);
}

TEST(WaysOfAnyRange, TargetZeroOrNoCoins) {
    EXPECT_RETURNS(ways({6, 2, 1}, 0), 1);
    EXPECT_RETURNS(ways({}, 5), 0);
    EXPECT_RETURNS(ways({}, 0), 1);
}

TEST(WaysOfAnyRange, InAList) { EXPECT_RETURNS(under_test::ways_of_list({6, 2, 1}, 9), 7); }

TEST(WaysOfAnyRange, ThroughConstIterators) { EXPECT_RETURNS(under_test::ways_of_const({2, 3}, 12), 3); }

TEST(WaysOfAnyRange, LeavesTheCoinsUnchanged) {
    std::vector<int> coins{2, 6, 1};
    under_test::ways_of_vector(coins, 4);
    EXPECT_TRUE(is_unchanged(coins, {2, 6, 1}));
}
