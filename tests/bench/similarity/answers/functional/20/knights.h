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

struct Board {
    int n;
    const Path* trail;

    bool has(pair<int, int> cell) const {
        return cell.first >= 0 && cell.second >= 0 && cell.first < n && cell.second < n;
    }
    bool isFree(pair<int, int> cell) const {
        return std::find(trail->begin(), trail->end(), cell) == trail->end();
    }
    bool isFull() const { return (int)trail->size() == n * n; }
};

/// The eight squares a knight's move from `square`, on the board or not, anticlockwise from six o'clock.
inline Path moves(pair<int, int> square) {
    auto go = [square](int down, int right) { return make_pair(square.first + down, square.second + right); };
    return {go(2, 1), go(1, 2), go(-1, 2), go(-2, 1), go(-2, -1), go(-1, -2), go(1, -2), go(2, -1)};
}

/// The moves from `square` that are on a board of `size` by `size` and not in `path`.
inline Path legal_moves(int size, const Path& path, pair<int, int> square) {
    Board board = {size, &path};
    Path cells = moves(square);
    return std::accumulate(cells.begin(), cells.end(), Path(), [&board](Path kept, pair<int, int> cell) {
        if (board.has(cell) && board.isFree(cell)) kept.push_back(cell);
        return kept;
    });
}

/// A tour that starts with `path`, and true; or an empty path and false. Only this function may use `for`.
inline pair<Path, bool> first_tour(int size, const Path& path) {
    Board board = {size, &path};
    if (board.isFull()) return make_pair(path, true);

    Path cells = legal_moves(size, path, path.back());
    Path winner;
    bool ok = std::any_of(cells.begin(), cells.end(), [&](pair<int, int> cell) {
        Path walk = path;
        walk.push_back(cell);
        winner = first_tour(size, walk).first;
        return !winner.empty();
    });
    return make_pair(winner, ok);
}
