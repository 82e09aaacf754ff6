#include <algorithm>

#include "Trade_calls.h"
#include "distinct.h"
#include "range_checks.h"

namespace {

/// The oracle tries every pair of days.
int best_of_all_trades(const std::vector<int>& prices) {
    int best = 0;
    for (std::size_t sell = 0; sell < prices.size(); ++sell) {
        for (std::size_t buy = 0; buy < sell; ++buy) best = std::max(best, prices[sell] - prices[buy]);
    }
    return best;
}

testing::AssertionResult agrees_on_profit(std::vector<int> prices) {
    const int expected = best_of_all_trades(prices);
    return harness::returns(under_test::profit_of_vector(prices), expected);
}

std::vector<int> any_prices_with_the_lowest_first() {
    std::vector<int> prices = any_distinct(2, 16, 200);
    const auto [lowest, highest] = std::minmax_element(prices.begin(), prices.end());
    if (highest < lowest) std::iter_swap(lowest, highest);
    return prices;
}

}  // namespace

TEST(BuyLowSellHigh, MatchesEveryPairOfDays) {
    harness::for_all(40, [] { return agrees_on_profit(any_prices_with_the_lowest_first()); });
}

// In these two the best trade never needs the first or the last day, which belong to the first criterion.
TEST(TimeOrder, MatchesEveryPairBetweenAPeakAndACrash) {
    harness::for_all(30, [] {
        std::vector<int> prices = harness::any_ints(14, 2, 99);
        prices.insert(prices.begin(), 100);
        prices.push_back(1);
        return agrees_on_profit(prices);
    });
}

TEST(TimeOrder, MatchesEveryPairAmongFewValues) {
    harness::for_all(40, [] {
        std::vector<int> prices = harness::any_ints(13, 1, 6);
        prices.push_back(harness::any_int(1, 6));
        const int first = *std::max_element(
            prices.begin(), prices.begin() + harness::any_int(1, static_cast<int>(prices.size())));
        prices.insert(prices.begin(), first);
        prices.push_back(harness::any_int(1, prices.back()));
        return agrees_on_profit(prices);
    });
}

TEST(ProfitOfAnyRange, IsTheSameInEveryContainer) {
    harness::for_all(12, [] {
        const std::vector<int> prices = any_prices_with_the_lowest_first();
        return agrees_in_every_container(prices, best_of_all_trades(prices), under_test::profit_of_vector,
                                         under_test::profit_of_const, under_test::profit_of_list);
    });
    EXPECT_RETURNS(under_test::profit_of_list({}), 0);
    EXPECT_RETURNS(under_test::profit_of_const({41}), 0);
}
