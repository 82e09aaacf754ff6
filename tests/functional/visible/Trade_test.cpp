#include "Trade_calls.h"
#include "range_checks.h"

namespace {

int profit(std::vector<int> prices) { return under_test::profit_of_vector(prices); }

}  // namespace

TEST(BuyLowSellHigh, OnTheFirstAndLastDays) {
    EXPECT_RETURNS(profit({1, 2}), 1);
    EXPECT_RETURNS(profit({2, 4, 7}), 5);
    EXPECT_RETURNS(profit({2000000, 9000000}), 7000000);
}

TEST(BuyLowSellHigh, OnceOnAnyTwoDays) {
    EXPECT_RETURNS(profit({3, 1, 4, 9, 6}), 8);
    EXPECT_RETURNS(profit({1, 5, 3, 8, 2}), 7);
    EXPECT_RETURNS(profit({6, 9, 4, 2, 7, 3, 12}), 10);
}

TEST(TimeOrder, FallingPricesGiveNothing) {
    EXPECT_RETURNS(profit({5, 1}), 0);
    EXPECT_RETURNS(profit({9, 7, 2}), 0);
}

TEST(TimeOrder, TheHighestComesTooEarly) {
    EXPECT_RETURNS(profit({28, 18, 20, 26, 24}), 8);
    EXPECT_RETURNS(profit({20, 5, 15, 1, 3, 2}), 10);
    EXPECT_RETURNS(profit({20, 8, 10, 3, 9, 1}), 6);
}

TEST(TimeOrder, PricesRepeat) {
    EXPECT_RETURNS(profit({4, 4}), 0);
    EXPECT_RETURNS(profit({5, 1, 5, 3}), 4);
    EXPECT_RETURNS(profit({3, 1, 3, 6, 2}), 5);
    EXPECT_RETURNS(profit({3, 3, 8, 3, 5, 5}), 5);
    EXPECT_RETURNS(profit({7, 2, 2, 7, 7, 2, 4}), 5);
}

TEST(ProfitOfAnyRange, OnePriceOrNone) {
    EXPECT_RETURNS(profit({7}), 0);
    EXPECT_RETURNS(profit({}), 0);
}

TEST(ProfitOfAnyRange, InAList) { EXPECT_RETURNS(under_test::profit_of_list({3, 1, 4, 9, 6}), 8); }

TEST(ProfitOfAnyRange, ThroughConstIterators) {
    EXPECT_RETURNS(under_test::profit_of_const({4, 2, 7, 5}), 5);
}

TEST(ProfitOfAnyRange, LeavesThePricesUnchanged) {
    std::vector<int> prices{3, 1, 4, 9, 6};
    under_test::profit_of_vector(prices);
    EXPECT_TRUE(is_unchanged(prices, {3, 1, 4, 9, 6}));
}
