#pragma once

#include <string>
#include <vector>

#include "board.h"
#include "harness/call.h"

/// A board crosses to the worker as its rows.
template <>
struct harness::Mapped<Board> {
    static std::vector<std::string> to(const Board& board) { return board.rows(); }
    static Board from(const std::vector<std::string>& rows) { return Board(rows); }
};

#ifndef HARNESS_ADAPTER
/// As a student would write it, to try a failing call again.
inline std::string describe(const Board& board) {
    const bool is_empty = board.rows() == Board(board.size()).rows();
    return "Board(" + (is_empty ? harness::show(board.size()) : harness::show(board.rows())) + ")";
}
#endif

namespace under_test {

CALL(render, render, (Board board) -> std::string, "render({})", return render(board);)

CALL(neighbors, neighbors, (Board board, int row, int column) -> std::vector<Point>, "neighbors({}, {}, {})",
     return neighbors(board, row, column);)

CALL(liberties, liberties, (Board board, int row, int column) -> std::vector<Point>, "liberties({}, {}, {})",
     return liberties(board, row, column);)

CALL(group_liberties, group_liberties, (Board board, int row, int column) -> std::vector<Point>,
     "group_liberties({}, {}, {})", return group_liberties(board, row, column);)

CALL(capturing_moves, capturing_moves, (Board board) -> std::vector<Point>, "capturing_moves({})",
     return capturing_moves(board);)

}  // namespace under_test
