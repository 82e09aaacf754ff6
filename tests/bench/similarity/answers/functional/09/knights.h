#pragma once

#include <algorithm>
#include <iterator>
#include <numeric>
#include <stdexcept>
#include <utility>
#include <vector>

using std::make_pair;
using std::pair;
using std::vector;

/// Squares as (row, column), counted from 0, with row 0 at the top.
typedef vector<pair<int, int> > Path;

/// Moves a square by an offset: (3, 3) + (2, -1) is (5, 2).
inline pair<int, int> operator+(const pair<int, int>& a, const pair<int, int>& b) {
    return make_pair(a.first + b.first, a.second + b.second);
}

/**
 * Lists the squares a knight can reach.
 * @param square where the knight is
 * @return eight squares, anticlockwise from six o'clock
 */
inline Path moves(pair<int, int> square) {
    Path knightOffsets;
    knightOffsets.emplace_back(2, 1);
    knightOffsets.emplace_back(1, 2);
    knightOffsets.emplace_back(-1, 2);
    knightOffsets.emplace_back(-2, 1);
    knightOffsets.emplace_back(-2, -1);
    knightOffsets.emplace_back(-1, -2);
    knightOffsets.emplace_back(1, -2);
    knightOffsets.emplace_back(2, -1);

    Path destinations(knightOffsets.size());
    auto applyOffset = [&square](const pair<int, int>& offset) { return offset + square; };
    std::transform(knightOffsets.begin(), knightOffsets.end(), destinations.begin(), applyOffset);
    return destinations;
}

/**
 * @return true if the square is inside the board
 */
inline bool isOnBoard(int boardSize, const pair<int, int>& square) {
    const int row = square.first;
    const int column = square.second;
    return (row >= 0 && row < boardSize) && (column >= 0 && column < boardSize);
}

/**
 * @return true if the knight has been on the square
 */
inline bool isInPath(const Path& path, const pair<int, int>& square) {
    return std::find(path.begin(), path.end(), square) != path.end();
}

/**
 * Filters the moves down to the legal ones.
 */
inline Path legal_moves(int size, const Path& path, pair<int, int> square) {
    const Path candidateMoves = moves(square);
    Path legalMoves;
    auto isLegal = [&](const pair<int, int>& candidate) {
        return isOnBoard(size, candidate) && !isInPath(path, candidate);
    };
    std::copy_if(candidateMoves.begin(), candidateMoves.end(), std::back_inserter(legalMoves), isLegal);
    return legalMoves;
}

/**
 * Depth first search for a tour.
 */
inline pair<Path, bool> first_tour(int size, const Path& path) {
    const std::size_t totalSquares = size * size;

    // Base case: every square has been visited
    if (path.size() == totalSquares) {
        return make_pair(path, true);
    }

    // Recursive case: try every legal move
    const pair<int, int> currentSquare = path.back();
    const Path legalMoves = legal_moves(size, path, currentSquare);
    for (const pair<int, int>& nextSquare : legalMoves) {
        Path extendedPath = path;
        extendedPath.push_back(nextSquare);
        const pair<Path, bool> searchResult = first_tour(size, extendedPath);
        if (searchResult.second) {
            return searchResult;
        }
    }

    // Dead end
    return make_pair(Path{}, false);
}
