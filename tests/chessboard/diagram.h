#pragma once

// A chessboard to draw under a failure. Squares go by their names, in either case.

#include <cctype>
#include <string>
#include <utility>

#include "harness/complaint.h"

/// Counted from 0.
inline int file_of(const std::string& square) {
    return std::tolower(static_cast<unsigned char>(square[0])) - 'a';
}
inline int rank_of(const std::string& square) { return square[1] - '1'; }

inline bool is_square(const std::string& name) {
    return name.size() == 2 && file_of(name) >= 0 && file_of(name) < 8 && rank_of(name) >= 0 &&
           rank_of(name) < 8;
}

/// An empty board with its ranks down the left and its files along the bottom.
inline harness::Drawing diagram(std::string caption) {
    harness::Drawing board{std::move(caption)};
    for (int rank = 8; rank >= 1; --rank)
        board.rows.push_back({std::to_string(rank), ".", ".", ".", ".", ".", ".", ".", "."});
    board.rows.push_back({" ", "a", "b", "c", "d", "e", "f", "g", "h"});
    return board;
}

/// Does nothing if the name is no square's.
inline void put(harness::Drawing& board, const std::string& square, std::string symbol, bool marked = false) {
    if (!is_square(square)) return;
    const int row = 7 - rank_of(square);
    const int column = file_of(square) + 1;
    board.rows[row][column] = std::move(symbol);
    if (marked) board.marked.emplace_back(row, column);
}
