#pragma once

#include <algorithm>
#include <iterator>
#include <numeric>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "board.h"

// Each function that takes a row and a column throws std::out_of_range if they are off the board.

/// A line for each row. Each point is a space and then "·" (empty), "⚈" (black) or "⚆" (white).
inline std::string render(const Board& board) { throw std::logic_error("render is not written yet"); }

/// The adjacent points that are on the board: north, south, east, west.
inline std::vector<Point> neighbors(const Board& board, int row, int column) {
    throw std::logic_error("neighbors is not written yet");
}

/// The empty points next to this one stone, in the same order. An empty point has none.
inline std::vector<Point> liberties(const Board& board, int row, int column) {
    throw std::logic_error("liberties is not written yet");
}

/// The empty points next to this stone's whole chain, once each, in reading order. An empty point has none.
inline std::vector<Point> group_liberties(const Board& board, int row, int column) {
    throw std::logic_error("group_liberties is not written yet");
}

/// Every point where Black captures white stones, once each, in reading order.
inline std::vector<Point> capturing_moves(const Board& board) {
    throw std::logic_error("capturing_moves is not written yet");
}
