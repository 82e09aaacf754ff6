// What the solutions do beyond anything that students are marked on.

#include <gmock/gmock.h>

#include <array>

#include "../../../solutions/chessboard/squares.h"
#include "../../../solutions/functional/HowManyWaysToMake.h"
#include "../../../solutions/functional/knights.h"

// All 4,096 pairs of squares would be too slow for marking.
TEST(ChessboardSolution, HasTheKnownNumberOfPairsAtEachKnightDistance) {
    std::array<int, 7> pairs{};
    for (int from = 0; from < 64; ++from) {
        for (int to = 0; to < 64; ++to) {
            ++pairs.at(knight_distance(name_of({from / 8, from % 8}, 'a'), name_of({to / 8, to % 8}, 'a')));
        }
    }
    EXPECT_THAT(pairs, testing::ElementsAre(64, 336, 1080, 1536, 900, 176, 4));
}

TEST(ChessboardSolution, HasAPlainAnswerThatAgrees) {
    for (int to = 0; to < 64; ++to)
        EXPECT_EQ(moves_until({to / 8, to % 8}, {{0, 0}}),
                  knight_distance("a1", name_of({to / 8, to % 8}, 'a')));
}

TEST(FunctionalSolution, HasPlainAnswersThatAgree) {
    const std::array coins = {6, 2, 1};
    for (int target = 0; target < 30; ++target)
        EXPECT_EQ(plain_ways(coins.begin(), coins.end(), target),
                  howManyWaysToMake(coins.begin(), coins.end(), target));
    for (int size = 1; size <= 5; ++size) {
        const auto [tour, found] = plain_first_tour(size, {{0, 0}});
        EXPECT_EQ(found, first_tour(size, {{0, 0}}).second);
        EXPECT_EQ(std::ssize(std::set(tour.begin(), tour.end())), found ? size * size : 0);
    }
}

TEST(FunctionalSolution, StartsAnEmptyPathAtTheTopLeft) {
    const auto [tour, found] = first_tour(5, {});
    ASSERT_TRUE(found);
    EXPECT_EQ(tour.front(), make_pair(0, 0));
}
