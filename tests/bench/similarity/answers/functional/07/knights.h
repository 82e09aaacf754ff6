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

/// The eight squares a knight's move from `square`, on the board or not, anticlockwise from six o'clock.
inline Path moves(pair<int, int> square) {
    pair<int, int> move1 = make_pair(square.first + 2, square.second + 1);
    pair<int, int> move2 = make_pair(square.first + 1, square.second + 2);
    pair<int, int> move3 = make_pair(square.first - 1, square.second + 2);
    pair<int, int> move4 = make_pair(square.first - 2, square.second + 1);
    pair<int, int> move5 = make_pair(square.first - 2, square.second - 1);
    pair<int, int> move6 = make_pair(square.first - 1, square.second - 2);
    pair<int, int> move7 = make_pair(square.first + 1, square.second - 2);
    pair<int, int> move8 = make_pair(square.first + 2, square.second - 1);

    Path allMoves = {move1, move2, move3, move4, move5, move6, move7, move8};
    return allMoves;
}

/// The moves from `square` that are on a board of `size` by `size` and not in `path`.
inline Path legal_moves(int size, const Path& path, pair<int, int> square) {
    Path allMoves = moves(square);
    Path legalMoves;

    // check if the move is ok
    auto check = [&](pair<int, int> move) {
        if (move.first >= 0 && move.first <= size) {
            if (move.second >= 0 && move.second <= size) {
                if (std::find(path.begin(), path.end(), move) == path.end()) {
                    return true;
                }
            }
        }
        return false;
    };

    std::copy_if(allMoves.begin(), allMoves.end(), std::back_inserter(legalMoves), check);
    return legalMoves;
}

/// A tour that starts with `path`, and true; or an empty path and false. Only this function may use `for`.
inline pair<Path, bool> first_tour(int size, const Path& path) {
    throw std::logic_error("first_tour is not written yet");
}
