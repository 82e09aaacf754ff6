#pragma once

#include <algorithm>
#include <iterator>
#include <numeric>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "board.h"

inline std::string symbol_of(Stone stone) {
    if (stone == Stone::empty) return "·";
    return stone == Stone::black ? "⚈" : "⚆";
}

/// A line for each row, in which each point is a space and a symbol: " ⚈ ⚆\n · ⚈\n".
inline std::string render(const Board& board) {
    const auto add_point = [&board](std::string picture, Point point) {
        const bool ends_row = point.column == board.size();
        return std::move(picture) + " " + symbol_of(board.at(point.row, point.column)) +
               (ends_row ? "\n" : "");
    };
    const std::vector<Point> points = board.points();
    return std::accumulate(points.begin(), points.end(), std::string(), add_point);
}

/// Scala's points.filter(is_wanted).
template <typename Predicate>
std::vector<Point> filtered(const std::vector<Point>& points, Predicate is_wanted) {
    std::vector<Point> wanted;
    std::copy_if(points.begin(), points.end(), std::back_inserter(wanted), is_wanted);
    return wanted;
}

/// A predicate: whether a point of this board holds that stone.
inline auto holds(const Board& board, Stone stone) {
    return [&board, stone](Point point) { return board.at(point.row, point.column) == stone; };
}

/// The adjacent points that are on the board: north, south, east, west. (1, 1) has (2, 1) and (1, 2).
inline std::vector<Point> neighbors(const Board& board, int row, int column) {
    board.check(row, column);
    const std::vector<Point> around{
        {row - 1, column}, {row + 1, column}, {row, column + 1}, {row, column - 1}};
    return filtered(around, [&board](Point point) { return board.contains(point.row, point.column); });
}

/// The empty points next to this one stone, in the same order. An empty point has none.
inline std::vector<Point> liberties(const Board& board, int row, int column) {
    if (board.at(row, column) == Stone::empty) return {};
    return filtered(neighbors(board, row, column), holds(board, Stone::empty));
}

/// `found`, with every stone that is joined to `stone`. Passing `found` along is what stops a ring of
/// stones from being walked for ever.
inline std::set<Point> with_chain(const Board& board, std::set<Point> found, Point stone) {
    if (found.contains(stone)) return found;
    found.insert(stone);

    const Stone colour = board.at(stone.row, stone.column);
    const std::vector<Point> joined =
        filtered(neighbors(board, stone.row, stone.column), holds(board, colour));
    const auto spread = [&board](std::set<Point> so_far, Point next) {
        return with_chain(board, std::move(so_far), next);
    };
    return std::accumulate(joined.begin(), joined.end(), std::move(found), spread);
}

/// Scala's points.flatMap(expand).distinct.sorted: a set drops the repeats and keeps reading order.
template <typename Points, typename Expand>
std::vector<Point> union_over(const Points& points, Expand expand) {
    const auto add = [expand](std::set<Point> all, Point point) {
        const std::vector<Point> more = expand(point);
        all.insert(more.begin(), more.end());
        return all;
    };
    const std::set<Point> all = std::accumulate(points.begin(), points.end(), std::set<Point>(), add);
    return {all.begin(), all.end()};
}

/// The empty points next to this stone's whole chain, once each, in reading order. An empty point has none.
inline std::vector<Point> group_liberties(const Board& board, int row, int column) {
    if (board.at(row, column) == Stone::empty) return {};
    const auto own_liberties = [&board](Point stone) { return liberties(board, stone.row, stone.column); };
    return union_over(with_chain(board, {}, {row, column}), own_liberties);
}

/// Every point where Black captures white stones, once each, in reading order: the last liberties of white
/// chains. Whether the new stone is surrounded never matters, as the capture frees a point beside it.
inline std::vector<Point> capturing_moves(const Board& board) {
    const auto last_liberty = [&board](Point stone) {
        const std::vector<Point> left = group_liberties(board, stone.row, stone.column);
        return left.size() == 1 ? left : std::vector<Point>();
    };
    return union_over(filtered(board.points(), holds(board, Stone::white)), last_liberty);
}
