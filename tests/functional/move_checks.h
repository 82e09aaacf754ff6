#pragma once

// Checks of moves and legal_moves, which say how an answer differs from the right one.

#include <algorithm>
#include <cstdlib>
#include <string>

#include "harness/checks.h"
#include "knights_calls.h"

using under_test::Square;
using under_test::Squares;

inline bool is_on_board(int size, Square square) {
    return square.first >= 0 && square.first < size && square.second >= 0 && square.second < size;
}

/// In 64 bits, because a wrong answer may hold any number.
inline bool is_knight_move(Square from, Square to) {
    const long long rows = std::llabs(static_cast<long long>(to.first) - from.first);
    const long long columns = std::llabs(static_cast<long long>(to.second) - from.second);
    return (rows == 1 && columns == 2) || (rows == 2 && columns == 1);
}

inline bool holds(const Squares& squares, Square square) {
    return std::find(squares.begin(), squares.end(), square) != squares.end();
}

inline harness::Drawing empty_board(std::string caption, int size) {
    return {std::move(caption), {static_cast<std::size_t>(size), std::vector<std::string>(size, ".")}};
}

/// A sentence on the first square that is wrong, repeated or missing; empty if the two hold the same squares.
/// A `size` of 0 stands for no board.
inline std::string first_difference(const Squares& got, const Squares& expected, Square from, int size = 0) {
    Squares seen;
    for (const Square& square : got) {
        const std::string name = harness::show(square);
        if (holds(seen, square)) return name + " is there twice.";
        seen.push_back(square);
        if (holds(expected, square)) continue;
        if (!is_knight_move(from, square))
            return name + " is not a knight's move from " + harness::show(from) + ".";
        return name + (is_on_board(size, square) ? " is in the path already." : " is off the board.");
    }
    for (const Square& square : expected) {
        if (!holds(got, square)) return harness::show(square) + " is missing.";
    }
    return "";
}

/// Whether moves(from) gives these squares, in any order.
inline testing::AssertionResult moves_are(Square from, const Squares& expected) {
    const Squares got = under_test::moves(from);
    const std::string difference = first_difference(got, expected, from);
    if (difference.empty()) return testing::AssertionSuccess();
    const bool only_drops = !got.empty() && std::all_of(expected.begin(), expected.end(), [&](Square square) {
        return holds(got, square) || !is_on_board(8, square);
    });
    return harness::wrong(
        {.expected = harness::show(expected) + " in any order",
         .detail = "Wrong squares: " + difference,
         .hint = only_drops && got.size() < expected.size()
                     ? "moves knows no board: keep all eight squares, and leave the filtering to legal_moves"
                     : ""});
}

/// Which misreading of the handout's diagram gives `got`, the right squares in another order.
inline std::string misreading(const Squares& got, const Squares& expected, Square from) {
    struct Reading {
        bool swapped;
        int row_sign;
        int column_sign;
        const char* account;
    };
    static constexpr Reading readings[] = {
        {true, 1, 1, "you read the diagram as (column, row), but a square is (row, column)"},
        {true, -1, 1,
         "you read the diagram as (x, y) with y upwards, but a square is (row, column), rows downwards"},
        {true, 1, -1, "you swapped rows with columns, and counted columns leftwards"},
        {true, -1, -1, "you swapped rows with columns, and counted both backwards"},
        {false, -1, 1, "you counted rows upwards, but row 0 is at the top, so down is +"},
        {false, 1, -1, "you went clockwise, or counted columns leftwards"},
        {false, -1, -1, "you started at twelve o'clock, or subtracted the offsets"}};
    for (const Reading& reading : readings) {
        Squares misread;
        for (const auto& [row, column] : expected) {
            const int down = (row - from.first) * reading.row_sign;
            const int right = (column - from.second) * reading.column_sign;
            misread.emplace_back(from.first + (reading.swapped ? right : down),
                                 from.second + (reading.swapped ? down : right));
        }
        if (misread == got) return std::string(" It looks as if ") + reading.account + ".";
    }
    const auto start = std::find(expected.begin(), expected.end(), got.front());
    const std::string from_move =
        "from move " + std::to_string(start - expected.begin() + 1) + " of the diagram.";
    Squares turned = expected;
    std::rotate(turned.begin(), turned.begin() + (start - expected.begin()), turned.end());
    if (turned == got) return " Yours run anticlockwise, but " + from_move;
    std::reverse(turned.begin() + 1, turned.end());
    if (turned == got) return " Yours run clockwise, " + from_move;
    return " Yours do not go round the knight in a circle.";
}

/// Knight's moves from `from`, numbered from 1 as in the handout.
inline harness::Drawing numbered_moves(std::string caption, const Squares& moves, Square from) {
    harness::Drawing drawing = empty_board(std::move(caption), 5);
    drawing.rows[2][2] = "K";
    int number = 0;
    for (const auto& [row, column] : moves) {
        drawing.rows[row - from.first + 2][column - from.second + 2] = std::to_string(++number);
    }
    return drawing;
}

/// Whether moves(from) gives these squares, in this order.
inline testing::AssertionResult moves_run(Square from, const Squares& expected) {
    const Squares got = under_test::moves(from);
    if (got == expected) return testing::AssertionSuccess();
    const std::string difference = first_difference(got, expected, from);
    if (!difference.empty()) {
        return harness::wrong({.expected = harness::show(expected),
                               .detail = "Wrong squares: " + difference,
                               .hint = "get the eight squares right first, and then look at their order"});
    }
    return harness::wrong(
        {.expected = harness::show(expected),
         .detail = "Right squares, wrong order." + misreading(got, expected, from),
         .boards = {numbered_moves("your order", got, from), numbered_moves("expected", expected, from)}});
}

/// Whether legal_moves gives these squares, in any order.
inline testing::AssertionResult legal_moves_are(int size, const Squares& path, Square from,
                                                const Squares& expected) {
    const Squares got = under_test::legal_moves(size, path, from);
    const std::string difference = first_difference(got, expected, from, size);
    if (difference.empty()) return testing::AssertionSuccess();
    harness::Drawing board =
        empty_board("K: the knight, x: the path, o: your moves; mistakes are marked", size);
    for (const auto& [row, column] : path) board.rows[row][column] = "x";
    board.rows[from.first][from.second] = "K";
    for (int row = 0; row < size; ++row) {
        for (int column = 0; column < size; ++column) {
            const bool returned = holds(got, {row, column});
            if (returned && board.rows[row][column] == ".") board.rows[row][column] = "o";
            if (returned != holds(expected, {row, column})) board.marked.emplace_back(row, column);
        }
    }
    harness::Complaint complaint{
        .expected = harness::show(expected) + (expected.size() > 1 ? " in any order" : ""),
        .detail = difference};
    if (!board.marked.empty()) complaint.boards = {board};
    return harness::wrong(complaint);
}
