#include <stdexcept>

#include "go_checks.h"

using under_test::group_liberties;
using under_test::liberties;
using under_test::neighbors;

namespace {

/// The corner of the handout's board.
Board block() { return Board({"......", "......", "..bbb.", "..bbb.", "..bbb.", "......"}); }

template <typename Call>
void expect_throws_off_each_edge(Call call) {
    for (const Point point : {Point{0, 2}, {4, 2}, {2, 0}, {2, 4}}) {
        EXPECT_THROWS(call(Board(3), point.row, point.column), std::out_of_range);
    }
}

}  // namespace

TEST(Render, ALineARow) {
    EXPECT_TRUE(renders_as(Board(1), " ·\n"));
    EXPECT_TRUE(renders_as(Board({"bw", ".b"}), " ⚈ ⚆\n · ⚈\n"));
    EXPECT_TRUE(renders_as(Board({"..w", "b..", ".wb"}), " · · ⚆\n ⚈ · ·\n · ⚆ ⚈\n"));
}

TEST(Neighbors, InTheMiddleWhateverTheyHold) {
    EXPECT_TRUE(covers(ask(neighbors, Board(19), {7, 13}), {{6, 13}, {8, 13}, {7, 14}, {7, 12}}));
    EXPECT_TRUE(
        covers(ask(neighbors, Board({".b.", "wb.", "..."}), {2, 2}), {{1, 2}, {3, 2}, {2, 3}, {2, 1}}));
}

TEST(Neighbors, AtTheEdgesOfAnyBoard) {
    EXPECT_TRUE(covers(ask(neighbors, Board(1), {1, 1}), {}));
    EXPECT_TRUE(covers(ask(neighbors, Board(5), {3, 5}), {{2, 5}, {4, 5}, {3, 4}}));
    EXPECT_TRUE(covers(ask(neighbors, Board(19), {1, 1}), {{2, 1}, {1, 2}}));
    EXPECT_TRUE(covers(ask(neighbors, Board(19), {19, 19}), {{18, 19}, {19, 18}}));
}

TEST(NeighborsOrder, NorthSouthEastWest) {
    EXPECT_TRUE(is_ordered_like(ask(neighbors, Board(5), {3, 3}), {{2, 3}, {4, 3}, {3, 4}, {3, 2}}));
    EXPECT_TRUE(is_ordered_like(ask(neighbors, Board(9), {6, 5}), {{5, 5}, {7, 5}, {6, 6}, {6, 4}}));
    EXPECT_TRUE(is_ordered_like(ask(neighbors, Board(19), {7, 13}), {{6, 13}, {8, 13}, {7, 14}, {7, 12}}));
}

TEST(NeighborsOffBoard, ThrowsPastEachEdge) { expect_throws_off_each_edge(neighbors); }

TEST(Liberties, OfEitherColour) {
    EXPECT_TRUE(covers(ask(liberties, Board({"b.", ".."}), {1, 1}), {{2, 1}, {1, 2}}));
    EXPECT_TRUE(covers(ask(liberties, Board({"...", "wwb", "..."}), {2, 2}), {{1, 2}, {3, 2}}));
    EXPECT_TRUE(covers(ask(liberties, Board({"...", "..w", "..b"}), {3, 3}), {{3, 2}}));
}

TEST(Liberties, OfOneStoneNotItsChain) {
    EXPECT_TRUE(covers(ask(liberties, block(), {4, 5}), {{4, 6}}));
    EXPECT_TRUE(covers(ask(liberties, block(), {3, 3}), {{2, 3}, {3, 2}}));
    EXPECT_TRUE(covers(ask(liberties, block(), {5, 4}), {{6, 4}}));
    EXPECT_TRUE(covers(ask(liberties, block(), {4, 4}), {}));
}

TEST(LibertiesOrder, NorthSouthEastWest) {
    const Board board({".......", ".b.....", ".......", "....w..", ".......", "..b....", "......."});
    EXPECT_TRUE(is_ordered_like(ask(liberties, board, {2, 2}), {{1, 2}, {3, 2}, {2, 3}, {2, 1}}));
    EXPECT_TRUE(is_ordered_like(ask(liberties, board, {4, 5}), {{3, 5}, {5, 5}, {4, 6}, {4, 4}}));
    EXPECT_TRUE(is_ordered_like(ask(liberties, board, {6, 3}), {{5, 3}, {7, 3}, {6, 4}, {6, 2}}));
}

TEST(LibertiesOfNoStone, NoneOnTheBoardAndAThrowOffIt) {
    EXPECT_TRUE(covers(ask(liberties, Board({".b", ".."}), {1, 1}), {}));
    expect_throws_off_each_edge(liberties);
}

TEST(ChainLiberties, FollowBendsButNotDiagonalsOrTheOtherColour) {
    EXPECT_TRUE(covers(ask(group_liberties, Board({"b..", ".b.", "..."}), {1, 1}), {{1, 2}, {2, 1}}));
    EXPECT_TRUE(covers(ask(group_liberties, Board({"wwb", "...", "..."}), {1, 1}), {{2, 1}, {2, 2}}));
    EXPECT_TRUE(covers(ask(group_liberties, Board({"b.b.", "bwbw", "bbbw", "ww.w"}), {1, 1}),
                       {{1, 2}, {1, 4}, {4, 3}}));
}

TEST(ChainLiberties, OfARingAndOfABlock) {
    EXPECT_TRUE(covers(ask(group_liberties, Board({"www", "w.w", "www"}), {3, 3}), {{2, 2}}));
    EXPECT_TRUE(covers(
        ask(group_liberties, block(), {4, 4}),
        {{2, 3}, {2, 4}, {2, 5}, {3, 2}, {3, 6}, {4, 2}, {4, 6}, {5, 2}, {5, 6}, {6, 3}, {6, 4}, {6, 5}}));
}

TEST(ChainLibertiesOrder, OnceEachInReadingOrder) {
    EXPECT_TRUE(is_ordered_like(ask(group_liberties, Board({"...", ".b.", "..."}), {2, 2}),
                                {{1, 2}, {2, 1}, {2, 3}, {3, 2}}));
    EXPECT_TRUE(is_ordered_like(ask(group_liberties, Board({"ww.", "w..", "..."}), {1, 2}),
                                {{1, 3}, {2, 2}, {3, 1}}));
    EXPECT_TRUE(is_ordered_like(ask(group_liberties, Board({"....", "....", "....", "...b"}), {4, 4}),
                                {{3, 4}, {4, 3}}));
}

TEST(ChainOfNoStone, NoneOnTheBoardAndAThrowOffIt) {
    EXPECT_TRUE(covers(ask(group_liberties, Board({".b", ".."}), {1, 1}), {}));
    expect_throws_off_each_edge(group_liberties);
}

TEST(CapturesStone, AnywhereOnTheBoard) {
    EXPECT_TRUE(covers(captures_on(Board({"wb.", "...", "..."})), {{2, 1}}));
    EXPECT_TRUE(covers(captures_on(Board({"...", "..b", "..w"})), {{3, 2}}));
    EXPECT_TRUE(covers(captures_on(Board({".b..", "bwb.", "....", "...."})), {{3, 2}}));
    EXPECT_TRUE(covers(captures_on(Board({"....", "..b.", "..bw", "...b"})), {{2, 4}}, {{4, 3}}));
}

TEST(CapturesStone, NotWhileItHasTwoLiberties) {
    EXPECT_TRUE(covers(captures_on(Board(3)), {}));
    EXPECT_TRUE(covers(captures_on(Board({".b.", "bw.", "..."})), {}));
}

TEST(CapturesChain, AtItsLastLiberty) {
    EXPECT_TRUE(covers(captures_on(Board({".bb.", "bww.", ".bb.", "...."})), {{2, 4}}));
    EXPECT_TRUE(covers(captures_on(Board({"wwb.", "w...", "b...", "...."})), {{2, 2}}));
}

TEST(CapturesChain, NotWhileAnotherStoneOfItIsFree) {
    EXPECT_TRUE(covers(captures_on(Board({".bb.", ".ww.", ".bb.", "...."})), {}));
}

TEST(CapturesWhiteOnly, NotBlackStonesWithOneLiberty) {
    EXPECT_TRUE(covers(captures_on(Board({"bw.", "...", "..."})), {}));
    EXPECT_TRUE(covers(captures_on(Board({"bw..", "....", "....", "..bw"})), {{3, 4}}));
}

TEST(CapturesFromInside, EvenIfTheNewStoneIsSurrounded) {
    EXPECT_TRUE(covers(captures_on(Board({".wb.", "wb..", "b...", "...."})), {{1, 1}}));
    EXPECT_TRUE(covers(captures_on(Board({".....", "..wb.", ".w.wb", "..wb.", "....."})), {{3, 3}}));
}

TEST(CapturesOrder, OnceEachInReadingOrder) {
    EXPECT_TRUE(is_ordered_like(captures_on(Board({"..bw", "....", "b...", "w..."})), {{2, 4}, {4, 2}}));
    EXPECT_TRUE(
        is_ordered_like(captures_on(Board({"wb..w", "....b", ".....", ".....", "....."})), {{1, 4}, {2, 1}}));
    EXPECT_TRUE(
        is_ordered_like(captures_on(Board({"w.wb.", "b.b..", ".....", "....b", "....w"})), {{1, 2}, {5, 4}}));
}
