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
    const Path offsets = {{2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}, {1, -2}, {2, -1}};
    Path result;
    std::transform(offsets.begin(), offsets.end(), std::back_inserter(result),
                   [square](const pair<int, int>& offset) { return square + offset; });
    return result;
}

/// The moves from `square` that are on a board of `size` by `size` and not in `path`.
inline Path legal_moves(int size, const Path& path, pair<int, int> square) {
    Path all = moves(square);
    Path result;
    std::copy_if(all.begin(), all.end(), std::back_inserter(result), [&](const pair<int, int>& p) {
        return p.first >= 0 && p.first < size && p.second >= 0 && p.second < size &&
               std::find(path.begin(), path.end(), p) == path.end();
    });
    return result;
}

/// A tour that starts with `path`, and true; or an empty path and false. Only this function may use `for`.
inline pair<Path, bool> first_tour(int size, const Path& path) {
    if ((int)path.size() == size * size) {
        return make_pair(path, true);
    }
    for (const auto& move : legal_moves(size, path, path.back())) {
        Path next = path;
        next.push_back(move);
        auto result = first_tour(size, next);
        if (result.second) {
            return result;
        }
    }
    return make_pair(Path(), false);
}
