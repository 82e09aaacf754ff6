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
    return {square + make_pair(2, 1),   square + make_pair(1, 2),
            square + make_pair(-1, 2),  square + make_pair(-2, 1),
            square + make_pair(-2, -1), square + make_pair(-1, -2),
            square + make_pair(1, -2),  square + make_pair(2, -1)};
}

/// The moves from `square` that are on a board of `size` by `size` and not in `path`.
inline Path legal_moves(int size, const Path& path, pair<int, int> square) {
    const auto on_board = [size](pair<int, int> s) {
        return 0 <= s.first && s.first < size && 0 <= s.second && s.second < size;
    };
    const auto not_visited = [&path](pair<int, int> s) {
        return std::find(path.begin(), path.end(), s) == path.end();
    };

    const Path jumps = moves(square);
    Path inside;
    std::copy_if(jumps.begin(), jumps.end(), std::back_inserter(inside), on_board);
    Path legal;
    std::copy_if(inside.begin(), inside.end(), std::back_inserter(legal), not_visited);
    return legal;
}

/// A tour that starts with `path`, and true; or an empty path and false. Only this function may use `for`.
inline pair<Path, bool> first_tour(int size, const Path& path) {
    if (static_cast<int>(path.size()) == size * size) return {path, true};

    for (const auto& step : legal_moves(size, path, path.back())) {
        Path longer = path;
        longer.push_back(step);
        const auto [tour, found] = first_tour(size, longer);
        if (found) return {tour, true};
    }
    return {Path{}, false};
}
