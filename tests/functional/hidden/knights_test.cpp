#include <cmath>
#include <numbers>

#include "harness/draws.h"
#include "move_checks.h"
#include "tour_checks.h"

namespace {

using harness::any_int;

Square any_square(int least, int most) {
    const int row = any_int(least, most);
    return {row, any_int(least, most)};
}

/// The oracle for moves. It knows no table of offsets: it scans for knight's moves and sorts them by angle.
Squares around(Square from) {
    Squares found;
    for (int row = from.first - 2; row <= from.first + 2; ++row) {
        for (int column = from.second - 2; column <= from.second + 2; ++column) {
            if (is_knight_move(from, {row, column})) found.emplace_back(row, column);
        }
    }
    const auto angle_from_south = [from](Square to) {
        const double angle = std::atan2(to.second - from.second, to.first - from.first);
        return angle < 0 ? angle + (2 * std::numbers::pi) : angle;
    };
    std::sort(found.begin(), found.end(),
              [&](Square a, Square b) { return angle_from_south(a) < angle_from_south(b); });
    return found;
}

testing::AssertionResult agrees_on_legal_moves(int size, const Squares& path, Square from) {
    Squares expected;
    for (const Square& square : around(from)) {
        if (is_on_board(size, square) && !holds(path, square)) expected.push_back(square);
    }
    return legal_moves_are(size, path, from, expected);
}

/// An open tour. From its first `given` squares, the whole search tree has fewer than 100 nodes.
struct KnownTour {
    int size;
    int given;
    Squares squares;
};

/// Beyond 5x5, no fixed order of moves completes these without going back, and nor does Warnsdorff's rule.
std::vector<KnownTour> known_tours() {
    return {{5, 16, {{3, 3}, {1, 4}, {0, 2}, {1, 0}, {3, 1}, {4, 3}, {2, 4}, {0, 3}, {1, 1},
                     {3, 0}, {4, 2}, {3, 4}, {2, 2}, {4, 1}, {2, 0}, {0, 1}, {1, 3}, {2, 1},
                     {4, 0}, {3, 2}, {4, 4}, {2, 3}, {0, 4}, {1, 2}, {0, 0}}},
            {6, 27, {{1, 4}, {3, 5}, {5, 4}, {4, 2}, {5, 0}, {3, 1}, {5, 2}, {4, 0}, {2, 1},
                     {0, 2}, {1, 0}, {2, 2}, {3, 0}, {5, 1}, {4, 3}, {5, 5}, {3, 4}, {1, 5},
                     {2, 3}, {1, 1}, {0, 3}, {2, 4}, {0, 5}, {1, 3}, {0, 1}, {2, 0}, {4, 1},
                     {3, 3}, {4, 5}, {5, 3}, {3, 2}, {4, 4}, {2, 5}, {0, 4}, {1, 2}, {0, 0}}},
            {7, 39, {{3, 5}, {1, 6}, {0, 4}, {2, 5}, {0, 6}, {1, 4}, {0, 2}, {1, 0}, {2, 2}, {0, 1},
                     {1, 3}, {0, 5}, {2, 6}, {4, 5}, {6, 6}, {5, 4}, {4, 6}, {6, 5}, {5, 3}, {6, 1},
                     {4, 0}, {2, 1}, {0, 0}, {1, 2}, {3, 3}, {4, 1}, {6, 0}, {5, 2}, {6, 4}, {5, 6},
                     {4, 4}, {6, 3}, {5, 1}, {3, 0}, {1, 1}, {0, 3}, {1, 5}, {2, 3}, {3, 1}, {4, 3},
                     {6, 2}, {5, 0}, {4, 2}, {3, 4}, {5, 5}, {3, 6}, {2, 4}, {3, 2}, {2, 0}}},
            {8, 55, {{1, 1}, {0, 3}, {1, 5}, {0, 7}, {2, 6}, {4, 7}, {6, 6}, {7, 4}, {6, 2}, {7, 0}, {5, 1},
                     {3, 0}, {2, 2}, {0, 1}, {2, 0}, {4, 1}, {6, 0}, {7, 2}, {5, 3}, {6, 1}, {7, 3}, {6, 5},
                     {7, 7}, {5, 6}, {7, 5}, {6, 7}, {4, 6}, {2, 7}, {0, 6}, {1, 4}, {0, 2}, {1, 0}, {3, 1},
                     {5, 0}, {7, 1}, {6, 3}, {4, 2}, {5, 4}, {3, 5}, {2, 3}, {4, 4}, {5, 2}, {6, 4}, {7, 6},
                     {5, 5}, {4, 3}, {2, 4}, {3, 2}, {4, 0}, {2, 1}, {0, 0}, {1, 2}, {0, 4}, {1, 6}, {3, 7},
                     {2, 5}, {3, 3}, {4, 5}, {5, 7}, {3, 6}, {1, 7}, {0, 5}, {1, 3}, {3, 4}}}};
}

/// One of the eight reflections and rotations of a path.
Squares reflected(Squares path, int size, int symmetry) {
    for (auto& [row, column] : path) {
        if ((symmetry & 1) != 0) row = size - 1 - row;
        if ((symmetry & 2) != 0) column = size - 1 - column;
        if ((symmetry & 4) != 0) std::swap(row, column);
    }
    return path;
}

}  // namespace

TEST(MovesSquares, MatchAScanFromAnySquare) {
    harness::for_all(30, [] {
        const Square from = any_square(0, 11);
        return moves_are(from, around(from));
    });
}

// Away from the edges, so that dropping squares off the board costs only the other criterion.
TEST(MovesOrder, FollowsTheAngleFromAnyCentralSquare) {
    harness::for_all(10, [] {
        const Square from = any_square(2, 5);
        return moves_run(from, around(from));
    });
}

TEST(InsideBoard, MatchesAScanOnAnyBoard) {
    harness::for_all(50, [] {
        const int size = any_int(1, 12);
        return agrees_on_legal_moves(size, {}, any_square(0, size - 1));
    });
}

TEST(Unvisited, MatchesAScanForAnyPath) {
    harness::for_all(40, [] {
        const Square from = any_square(3, 4);
        Squares path;
        for (const int index : harness::any_ints(40, 0, 63)) {
            if (!holds(path, {index / 8, index % 8})) path.emplace_back(index / 8, index % 8);
        }
        return agrees_on_legal_moves(8, path, from);
    });
}

TEST(FindsTour, FromTheBottomRightCorner) { EXPECT_TRUE(completes(5, {{4, 4}})); }

TEST(ExtendsPath, PastEveryTemptingWrongTurn) {
    for (const auto& [size, given, squares] : known_tours()) {
        EXPECT_TRUE(completes(size, {squares.begin(), squares.begin() + given}));
    }
}

TEST(ExtendsPath, FromAnyLongPrefixOfATour) {
    const std::vector<KnownTour> tours = known_tours();
    harness::for_all(16, [&] {
        const auto& [size, given, squares] = tours[any_int(0, 3)];
        const Squares prefix(squares.begin(), squares.begin() + any_int(given, size * size));
        return completes(size, reflected(prefix, size, any_int(0, 7)));
    });
}

TEST(ReportsFailure, FromOtherSquaresOfSmallBoards) {
    EXPECT_TRUE(finds_no_tour(2, {{1, 0}}));
    EXPECT_TRUE(finds_no_tour(3, {{1, 1}}));
    EXPECT_TRUE(finds_no_tour(3, {{2, 1}}));
    EXPECT_TRUE(finds_no_tour(4, {{3, 0}, {1, 1}, {0, 3}, {2, 2}}));
}

TEST(ReportsFailure, WhenSquaresAreCutOff) {
    EXPECT_TRUE(finds_no_tour(
        5, {{0, 0}, {2, 1}, {1, 3}, {3, 4}, {2, 2}, {4, 1}, {2, 0}, {3, 2}, {4, 4}, {2, 3}, {0, 4}, {1, 2}}));
    EXPECT_TRUE(finds_no_tour(
        5, {{0, 0}, {2, 1}, {4, 0}, {3, 2}, {1, 1}, {0, 3}, {2, 2}, {4, 3}, {2, 4}, {1, 2}, {0, 4}, {2, 3},
            {3, 1}, {1, 0}, {0, 2}, {1, 4}, {3, 3}, {4, 1}, {2, 0}, {0, 1}, {1, 3}, {3, 4}, {4, 2}, {3, 0}}));
}
