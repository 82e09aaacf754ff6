#pragma once

// Which points an answer holds and how it lists them are checked apart, so that one mistake costs one thing.

#include <algorithm>
#include <string>
#include <vector>

#include "go_calls.h"
#include "harness/checks.h"

using Points = std::vector<Point>;

/// What a call returned, and the board that it was about.
struct Answer {
    Board board;
    Points points;
};

/// Calls neighbors, liberties or group_liberties.
template <typename Call>
Answer ask(Call call, const Board& board, Point point) {
    return {board, call(board, point.row, point.column)};
}

inline Answer captures_on(const Board& board) { return {board, under_test::capturing_moves(board)}; }

inline bool has(const Points& points, Point point) {
    return std::find(points.begin(), points.end(), point) != points.end();
}

/// The board with some points marked, and numbered where they are empty.
inline harness::Drawing drawn(std::string caption, const Board& board, const Points& points,
                              const Points& right) {
    harness::Drawing drawing{std::move(caption)};
    drawing.has_stones = true;
    for (const std::string& row : board.rows()) {
        drawing.rows.emplace_back();
        for (const char letter : row) drawing.rows.back().emplace_back(1, letter);
    }
    for (std::size_t index = points.size(); index-- > 0;) {
        const auto [row, column] = points[index];
        if (!board.contains(row, column)) continue;
        if (board.at(row, column) == Stone::empty)
            drawing.rows[row - 1][column - 1] = std::to_string(index + 1);
        drawing.marked.emplace_back(row - 1, column - 1);
        if (has(right, points[index])) drawing.right.emplace_back(row - 1, column - 1);
    }
    return drawing;
}

inline testing::AssertionResult wrong_points(const Answer& answer, const Points& expected,
                                             const std::string& detail) {
    return harness::wrong({.expected = harness::show(expected),
                           .detail = detail,
                           .boards = {drawn("your points", answer.board, answer.points, expected),
                                      drawn("expected", answer.board, expected, expected)}});
}

/// Whether the answer has just these points, in any order and however often. It may be wrong on `ignored`.
inline testing::AssertionResult covers(const Answer& answer, const Points& expected,
                                       const Points& ignored = {}) {
    for (const Point point : answer.points) {
        if (has(expected, point) || has(ignored, point)) continue;
        const bool inside = answer.board.contains(point.row, point.column);
        return wrong_points(answer, expected,
                            harness::show(point) + (inside ? " does not belong." : " is off the board."));
    }
    for (const Point point : expected) {
        if (has(answer.points, point) || has(ignored, point)) continue;
        return wrong_points(answer, expected, harness::show(point) + " is missing.");
    }
    return testing::AssertionSuccess();
}

/// Whether the answer has no point twice, and those that are expected come in the expected order.
inline testing::AssertionResult keeps_order(const Answer& answer, const Points& expected) {
    Points shared;
    for (const Point point : answer.points) {
        if (has(shared, point))
            return wrong_points(answer, expected, harness::show(point) + " is there twice.");
        if (has(expected, point)) shared.push_back(point);
    }
    Points in_order = expected;
    std::erase_if(in_order, [&](Point point) { return !has(shared, point); });
    if (shared == in_order) return testing::AssertionSuccess();
    return wrong_points(answer, expected, "The points are in the wrong order.");
}

/// Like keeps_order, but enough of the points must be right for their order to mean something.
inline testing::AssertionResult is_ordered_like(const Answer& answer, const Points& expected) {
    const auto right = std::count_if(answer.points.begin(), answer.points.end(),
                                     [&](Point point) { return has(expected, point); });
    if (right >= 2 && right * 2 >= std::ssize(answer.points)) return keeps_order(answer, expected);
    return wrong_points(answer, expected, "Too few of these points are right to judge their order.");
}

/// Whether render gives this picture. A failure names the first line that differs.
inline testing::AssertionResult renders_as(const Board& board, const std::string& expected) {
    const std::string got = under_test::render(board);
    if (got == expected) return testing::AssertionSuccess();
    const auto difference = std::mismatch(expected.begin(), expected.end(), got.begin(), got.end()).first;
    const auto line = std::count(expected.begin(), difference, '\n') + 1;
    return harness::wrong({.expected = harness::show(expected),
                           .detail = got + "\n" == expected
                                         ? "The last line needs its newline too."
                                         : "They first differ on line " + std::to_string(line) + ".",
                           .boards = {drawn("the board", board, {}, {})}});
}
