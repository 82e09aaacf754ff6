// The plain way to test the three headers: one GoogleTest file that includes them.

#include <gtest/gtest.h>

#include <list>
#include <set>
#include <vector>

#include "HowManyWaysToMake.h"
#include "Trade.h"
#include "knights.h"

TEST(Moves, GoAnticlockwise) {
    EXPECT_EQ(moves({2, 2}), (Path{{4, 3}, {3, 4}, {1, 4}, {0, 3}, {0, 1}, {1, 0}, {3, 0}, {4, 1}}));
}

TEST(LegalMoves, StayOnTheBoard) { EXPECT_EQ(legal_moves(8, {}, {0, 0}), (Path{{2, 1}, {1, 2}})); }

TEST(LegalMoves, AvoidThePath) { EXPECT_EQ(legal_moves(8, {{2, 1}}, {0, 0}), (Path{{1, 2}})); }

TEST(FirstTour, CoversTheBoard) {
    const auto [tour, found] = first_tour(5, {{4, 0}});
    EXPECT_TRUE(found);
    EXPECT_EQ(std::set(tour.begin(), tour.end()).size(), 25U);
}

TEST(FirstTour, ReportsFailure) { EXPECT_EQ(first_tour(4, {{0, 0}}), std::pair(Path(), false)); }

TEST(BestProfit, TakesAnyRange) {
    std::vector<int> prices = {28, 18, 20, 26, 24};
    const std::list<int> falling = {5, 1};
    EXPECT_EQ(bestProfit(prices.begin(), prices.end()), 8);
    EXPECT_EQ(bestProfit(prices.cbegin(), prices.cend()), 8);
    EXPECT_EQ(bestProfit(falling.begin(), falling.end()), 0);
}

TEST(HowManyWaysToMake, TakesAnyRange) {
    std::vector<int> coins = {6, 2, 1};
    const std::list<int> none;
    EXPECT_EQ(howManyWaysToMake(coins.begin(), coins.end(), 9), 7);
    EXPECT_EQ(howManyWaysToMake(coins.cbegin(), coins.cend(), 0), 1);
    EXPECT_EQ(howManyWaysToMake(none.begin(), none.end(), 3), 0);
}
