#pragma once

#include <utility>
#include <vector>

#include "harness/call.h"

namespace under_test {

using Square = std::pair<int, int>;
using Squares = std::vector<Square>;
using Search = std::pair<Squares, bool>;

CALL(moves, moves, (Square square) -> Squares, "moves({})", return moves(square);)

CALL(legal_moves, legal_moves, (int size, Squares path, Square square) -> Squares, "legal_moves({}, {}, {})",
     return legal_moves(size, path, square);)

CALL(first_tour, first_tour, (int size, Squares path) -> Search, "first_tour({}, {})",
     return first_tour(size, path);)

}  // namespace under_test
