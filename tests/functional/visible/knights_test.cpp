#include "move_checks.h"
#include "tour_checks.h"

TEST(MovesSquares, InTheMiddle) {
    EXPECT_TRUE(moves_are({2, 2}, {{4, 3}, {3, 4}, {1, 4}, {0, 3}, {0, 1}, {1, 0}, {3, 0}, {4, 1}}));
    EXPECT_TRUE(moves_are({3, 5}, {{5, 6}, {4, 7}, {2, 7}, {1, 6}, {1, 4}, {2, 3}, {4, 3}, {5, 4}}));
}

TEST(MovesSquares, OffTheBoardToo) {
    EXPECT_TRUE(moves_are({0, 0}, {{2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}, {1, -2}, {2, -1}}));
    EXPECT_TRUE(moves_are({7, 6}, {{9, 7}, {8, 8}, {6, 8}, {5, 7}, {5, 5}, {6, 4}, {8, 4}, {9, 5}}));
}

TEST(MovesOrder, AnticlockwiseFromSixOClock) {
    EXPECT_TRUE(moves_run({2, 2}, {{4, 3}, {3, 4}, {1, 4}, {0, 3}, {0, 1}, {1, 0}, {3, 0}, {4, 1}}));
    EXPECT_TRUE(moves_run({4, 3}, {{6, 4}, {5, 5}, {3, 5}, {2, 4}, {2, 2}, {3, 1}, {5, 1}, {6, 2}}));
}

TEST(InsideBoard, StopsAtEachEdge) {
    EXPECT_TRUE(legal_moves_are(8, {}, {0, 0}, {{2, 1}, {1, 2}}));
    EXPECT_TRUE(legal_moves_are(8, {}, {7, 7}, {{5, 6}, {6, 5}}));
    EXPECT_TRUE(legal_moves_are(8, {}, {0, 7}, {{1, 5}, {2, 6}}));
    EXPECT_TRUE(legal_moves_are(8, {}, {7, 0}, {{6, 2}, {5, 1}}));
}

TEST(InsideBoard, KeepsTheEdgesThemselves) {
    EXPECT_TRUE(legal_moves_are(3, {}, {1, 2}, {{0, 0}, {2, 0}}));
    EXPECT_TRUE(
        legal_moves_are(5, {}, {2, 2}, {{4, 3}, {3, 4}, {1, 4}, {0, 3}, {0, 1}, {1, 0}, {3, 0}, {4, 1}}));
}

TEST(InsideBoard, OfAnySize) {
    EXPECT_TRUE(legal_moves_are(1, {}, {0, 0}, {}));
    EXPECT_TRUE(legal_moves_are(3, {}, {1, 1}, {}));
    EXPECT_TRUE(legal_moves_are(4, {}, {3, 1}, {{2, 3}, {1, 2}, {1, 0}}));
    EXPECT_TRUE(legal_moves_are(10, {}, {9, 8}, {{7, 9}, {7, 7}, {8, 6}}));
}

TEST(Unvisited, DropsSquaresAnywhereInThePath) {
    EXPECT_TRUE(
        legal_moves_are(8, {{5, 4}}, {3, 3}, {{4, 5}, {2, 5}, {1, 4}, {1, 2}, {2, 1}, {4, 1}, {5, 2}}));
    EXPECT_TRUE(
        legal_moves_are(8, {{5, 4}, {2, 1}}, {3, 3}, {{4, 5}, {2, 5}, {1, 4}, {1, 2}, {4, 1}, {5, 2}}));
    EXPECT_TRUE(legal_moves_are(8, {{5, 5}, {3, 6}, {1, 5}, {2, 3}, {4, 2}, {3, 4}}, {3, 4},
                                {{4, 6}, {2, 6}, {1, 3}, {2, 2}, {5, 3}}));
}

TEST(Unvisited, KeepsSquaresThatOnlyShareARowOrColumn) {
    EXPECT_TRUE(legal_moves_are(7, {{5, 5}, {1, 1}, {4, 2}, {2, 4}}, {3, 3},
                                {{5, 4}, {4, 5}, {2, 5}, {1, 4}, {1, 2}, {2, 1}, {4, 1}, {5, 2}}));
}

TEST(Unvisited, MayLeaveNothing) {
    EXPECT_TRUE(
        legal_moves_are(7, {{1, 2}, {5, 4}, {2, 5}, {4, 1}, {4, 5}, {2, 1}, {5, 2}, {1, 4}}, {3, 3}, {}));
}

TEST(FindsTour, OnOneSquare) { EXPECT_TRUE(completes(1, {{0, 0}})); }

TEST(FindsTour, OnFiveByFiveFromACorner) { EXPECT_TRUE(completes(5, {{4, 0}})); }

TEST(ExtendsPath, ThatIsCompleteAlready) {
    EXPECT_TRUE(completes(5, {{0, 4}, {2, 3}, {4, 4}, {3, 2}, {4, 0}, {2, 1}, {0, 2}, {1, 4}, {3, 3},
                              {4, 1}, {2, 0}, {0, 1}, {1, 3}, {3, 4}, {4, 2}, {3, 0}, {1, 1}, {0, 3},
                              {2, 2}, {1, 0}, {3, 1}, {4, 3}, {2, 4}, {1, 2}, {0, 0}}));
}

TEST(ExtendsPath, OnEachSize) {
    EXPECT_TRUE(completes(5, {{3, 1},
                              {1, 0},
                              {0, 2},
                              {1, 4},
                              {3, 3},
                              {4, 1},
                              {2, 0},
                              {0, 1},
                              {1, 3},
                              {3, 4},
                              {4, 2},
                              {3, 0},
                              {2, 2},
                              {4, 3},
                              {2, 4},
                              {0, 3}}));
    EXPECT_TRUE(
        completes(7, {{2, 4}, {1, 6}, {0, 4}, {1, 2}, {2, 0}, {0, 1}, {1, 3}, {0, 5}, {2, 6}, {4, 5},
                      {6, 6}, {5, 4}, {4, 6}, {6, 5}, {5, 3}, {6, 1}, {4, 0}, {3, 2}, {1, 1}, {0, 3},
                      {1, 5}, {3, 6}, {5, 5}, {3, 4}, {2, 2}, {1, 0}, {0, 2}, {2, 3}, {3, 5}, {1, 4},
                      {0, 6}, {2, 5}, {3, 3}, {4, 1}, {6, 0}, {5, 2}, {3, 1}, {5, 0}, {6, 2}, {4, 3}}));
    EXPECT_TRUE(completes(
        8, {{7, 2}, {6, 0}, {4, 1}, {2, 0}, {0, 1}, {1, 3}, {0, 5}, {1, 7}, {3, 6}, {5, 7}, {7, 6},
            {6, 4}, {5, 6}, {7, 7}, {6, 5}, {7, 3}, {6, 1}, {4, 0}, {2, 1}, {0, 0}, {1, 2}, {0, 4},
            {1, 6}, {3, 7}, {2, 5}, {0, 6}, {2, 7}, {1, 5}, {0, 7}, {2, 6}, {4, 7}, {3, 5}, {1, 4},
            {0, 2}, {1, 0}, {2, 2}, {0, 3}, {2, 4}, {3, 2}, {1, 1}, {3, 0}, {5, 1}, {7, 0}, {6, 2},
            {7, 4}, {5, 3}, {3, 4}, {5, 5}, {4, 3}, {3, 1}, {2, 3}, {4, 4}, {5, 2}, {7, 1}, {5, 0}}));
}

// No fixed order of the moves gets through this one without going back, and nor does Warnsdorff's rule.
TEST(ExtendsPath, ThatNeedsBacktracking) {
    EXPECT_TRUE(completes(6, {{4, 1}, {5, 3}, {4, 5}, {2, 4}, {0, 5}, {1, 3}, {2, 5}, {0, 4}, {1, 2},
                              {2, 0}, {0, 1}, {2, 2}, {0, 3}, {1, 5}, {3, 4}, {5, 5}, {4, 3}, {5, 1},
                              {3, 2}, {1, 1}, {3, 0}, {4, 2}, {5, 0}, {3, 1}, {1, 0}, {0, 2}, {1, 4}}));
}

TEST(ReportsFailure, OnBoardsWithNoTour) {
    EXPECT_TRUE(finds_no_tour(2, {{0, 0}}));
    EXPECT_TRUE(finds_no_tour(3, {{0, 0}}));
    EXPECT_TRUE(finds_no_tour(4, {{1, 1}}));
}

TEST(ReportsFailure, AtADeadEnd) {
    EXPECT_TRUE(finds_no_tour(5, {{0, 0}, {2, 1}, {1, 3}, {3, 2}, {4, 0}}));
    EXPECT_TRUE(finds_no_tour(
        5, {{0, 0}, {1, 2}, {2, 0}, {3, 2}, {1, 3}, {0, 1}, {2, 2}, {3, 4}, {4, 2}, {3, 0}, {1, 1}, {0, 3}}));
}
