#pragma once

#include <numeric>
#include <stdexcept>
#include <string>
#include <utility>

#include "notation.h"

/// Pieces differ only in data, so one function can move them all.
struct Piece {
    Squares steps;  ///< Clockwise from north.
    bool slides;    ///< It may repeat a step as far as the edge.
};

/// Throws std::invalid_argument unless the name is a piece's, in lower case.
inline Piece piece_named(const std::string& name) {
    const Squares compass{{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}};
    if (name == "king") return {compass, false};
    if (name == "queen") return {compass, true};
    if (name == "rook") return {{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}, true};
    if (name == "bishop") return {{{1, 1}, {1, -1}, {-1, -1}, {-1, 1}}, true};
    if (name == "horse" || name == "knight") return {knight_steps(), false};
    if (name == "pawn") return {{{0, 1}}, false};
    throw std::invalid_argument(
        "'" + name + "' is not a piece: expected King, Queen, Bishop, Horse, Knight, Rook or Pawn");
}

/// `found`, followed by the squares in one direction, nearest first. Sliding north from a6 adds a7 and a8.
inline Squares with_ray(Squares found, Square from, Square step, bool slides) {
    const Square next = from + step;
    if (!is_inside(next)) return found;
    found.push_back(next);
    return slides ? with_ray(std::move(found), next, step, slides) : found;
}

/// "A2, B2, B1"
inline std::string with_commas(const Squares& squares) {
    const auto append = [](const std::string& text, Square square) {
        return text + (text.empty() ? "" : ", ") + name_of(square, 'A');
    };
    return std::accumulate(squares.begin(), squares.end(), std::string(), append);
}

/// Where a piece can go on an empty board, clockwise from north: "King A1" gives "A2, B2, B1".
/// Throws std::invalid_argument unless the command is a piece and a square.
inline std::string piece_moves(const std::string& command) {
    const std::string words = normalised(command);
    const auto space = words.find(' ');
    if (space == std::string::npos) {
        throw std::invalid_argument("'" + command + "' is not a piece and a square, such as 'King D5'");
    }
    const Piece piece = piece_named(words.substr(0, space));
    const Square from = square_named(words.substr(space + 1));

    const auto add_ray = [from, &piece](Squares found, Square step) {
        return with_ray(std::move(found), from, step, piece.slides);
    };
    return with_commas(std::accumulate(piece.steps.begin(), piece.steps.end(), Squares(), add_ray));
}
