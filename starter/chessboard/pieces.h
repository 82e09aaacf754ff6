#pragma once

#include <algorithm>
#include <numeric>
#include <stdexcept>
#include <string>
#include <vector>

/// Where a piece can go on an empty board, clockwise from north: "King A1" gives "A2, B2, B1".
/// Throws std::invalid_argument unless the command is a piece and a square.
inline std::string piece_moves(std::string command) {
    throw std::logic_error("piece_moves is not written yet");
}
