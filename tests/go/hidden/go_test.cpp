#include <array>
#include <cstdint>
#include <stdexcept>

#include "oracle.h"

namespace {

using harness::any_int;

using Check = testing::AssertionResult (*)(const Answer&, const Points&);

testing::AssertionResult covers_all(const Answer& answer, const Points& expected) {
    return covers(answer, expected);
}

void check_neighbors(Check check) {
    harness::for_all(40, [check] {
        const Board board(any_int(0, 3) == 3 ? any_int(7, 21) : any_int(1, 6));
        const Point point = any_point(board);
        return check(ask(under_test::neighbors, board, point), adjacent(board, point));
    });
}

/// A board, and a point of it that holds a stone.
std::pair<Board, Point> any_stone() {
    const Board board = any_board();
    const Point point = any_point(board);
    if (stone_at(board, point) != Stone::empty) return {board, point};
    return {board.with(point.row, point.column, any_int(0, 1) == 0 ? Stone::black : Stone::white), point};
}

void check_liberties(Check check) {
    harness::for_all(25, [check] {
        const auto [board, stone] = any_stone();
        return check(ask(under_test::liberties, board, stone), adjacent_and_empty(board, stone));
    });
}

void check_group_liberties(Check check) {
    harness::for_all(25, [check] {
        const auto [board, stone] = any_stone();
        Points expected;
        for (const Chain& chain : chains_of(board)) {
            if (has(chain.stones, stone)) expected = chain.liberties;
        }
        return check(ask(under_test::group_liberties, board, stone), expected);
    });
}

template <typename Call>
void check_off_board(Call call) {
    harness::for_all(10, [call] {
        const Board board(any_int(1, 9));
        Point point = any_point(board);
        const int outside = any_int(0, 1) == 0 ? -any_int(0, 3) : board.size() + any_int(1, 3);
        (any_int(0, 1) == 0 ? point.row : point.column) = outside;
        return harness::throws<std::out_of_range>([&] { ask(call, board, point); });
    });
}

template <typename Call>
void check_empty_point(Call call) {
    harness::for_all(8, [call] {
        const auto [board, point] = any_stone();
        return covers(ask(call, board.with(point.row, point.column, Stone::empty), point), {});
    });
}

/// What could make a student wrong about a point, besides a lone stone next to it.
enum Concern : std::uint8_t {
    lone_stone = 0,
    long_chain = 1,
    black_in_danger = 2,
    surrounded = 4,
    mixed = 8
};

/// Judges capturing_moves only on the points where `concern`, and no other, arises.
void check_captures(Concern concern, int white) {
    harness::for_all(25, [=] {
        const Board board = any_board(white);
        const std::vector<Chain> chains = chains_of(board);
        const Points expected = last_liberties(board, Stone::white);
        Points ignored;
        for (const Point point : board.points()) {
            unsigned concerns =
                has(expected, point) && adjacent_and_empty(board, point).empty() ? surrounded : lone_stone;
            for (const Chain& chain : chains) {
                if (!has(chain.liberties, point)) continue;
                if (chain.colour == Stone::white && chain.stones.size() > 1) concerns |= long_chain;
                if (chain.colour == Stone::black && chain.liberties.size() == 1 && !has(expected, point))
                    concerns |= black_in_danger;
            }
            const auto is_lone_capture = [point](const Chain& chain) {
                return chain.colour == Stone::white && chain.stones.size() == 1 &&
                       chain.liberties == Points{point};
            };
            if ((concerns & long_chain) != 0 && std::ranges::any_of(chains, is_lone_capture))
                concerns = mixed;
            if (concerns != concern) ignored.push_back(point);
        }
        return covers(captures_on(board), expected, ignored);
    });
}

}  // namespace

TEST(Render, SpellsOutAnyBoard) {
    harness::for_all(15, [] {
        const Board board = any_board();
        std::string picture;
        for (const std::string& row : board.rows()) {
            for (const char letter : row)
                picture += std::array{" ·", " ⚈", " ⚆"}[std::string(".bw").find(letter)];
            picture += '\n';
        }
        return renders_as(board, picture);
    });
}

TEST(Neighbors, MatchTheOracleAnywhere) { check_neighbors(covers_all); }
TEST(NeighborsOrder, HoldsAnywhere) { check_neighbors(keeps_order); }
TEST(NeighborsOffBoard, ThrowsAnywhereOutside) { check_off_board(under_test::neighbors); }

TEST(Liberties, MatchTheOracleAnywhere) { check_liberties(covers_all); }
TEST(LibertiesOrder, HoldsAnywhere) { check_liberties(keeps_order); }
TEST(LibertiesOfNoStone, HoldsAnywhere) {
    check_empty_point(under_test::liberties);
    check_off_board(under_test::liberties);
}

TEST(ChainLiberties, MatchTheOracleAnywhere) { check_group_liberties(covers_all); }
TEST(ChainLibertiesOrder, HoldsAnywhere) { check_group_liberties(keeps_order); }
TEST(ChainOfNoStone, HoldsAnywhere) {
    check_empty_point(under_test::group_liberties);
    check_off_board(under_test::group_liberties);
}

TEST(CapturesStone, MatchTheOracleAnywhere) { check_captures(lone_stone, 2); }
TEST(CapturesChain, MatchTheOracleAnywhere) { check_captures(long_chain, 3); }
TEST(CapturesWhiteOnly, MatchTheOracleAnywhere) { check_captures(black_in_danger, 3); }
TEST(CapturesFromInside, MatchTheOracleAnywhere) { check_captures(surrounded, 2); }

TEST(CapturesOrder, HoldsAnywhere) {
    harness::for_all(25, [] {
        const Board board = any_board(2);
        return keeps_order(captures_on(board), last_liberties(board, Stone::white));
    });
}
