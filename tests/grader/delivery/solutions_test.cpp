// What the solutions do beyond anything that students are marked on.

#include <gmock/gmock.h>

#include <array>

#include "../../../solutions/chessboard/squares.h"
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

TEST(FunctionalSolution, StartsAnEmptyPathAtTheTopLeft) {
    const auto [tour, found] = first_tour(5, {});
    ASSERT_TRUE(found);
    EXPECT_EQ(tour.front(), make_pair(0, 0));
}
