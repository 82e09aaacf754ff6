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
    Path offsets = {{2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}, {1, -2}, {2, -1}};
    Path squares(8);
    std::transform(offsets.begin(), offsets.end(), squares.begin(), [square](pair<int, int> o) { return square + o; });
    return squares;
}

inline bool valid(pair<int, int> x, int size, const Path& path) {
    return x.first >= 0 && x.first < size && x.second >= 0 && x.second < size
        && std::find(path.begin(), path.end(), x) == path.end();
}

/// The moves from `square` that are on a board of `size` by `size` and not in `path`.
inline Path legal_moves(int size, const Path& path, pair<int, int> square) {
    Path squares = moves(square);
    Path good(8);
    auto last = std::copy_if(squares.begin(), squares.end(), good.begin(), [&](pair<int, int> x) { return valid(x, size, path); });
    good.resize(std::distance(good.begin(), last));
    return good;
}

/// A tour that starts with `path`, and true; or an empty path and false. Only this function may use `for`.
inline pair<Path, bool> first_tour(int size, const Path& path) {
    if (path.size() == size * size) return make_pair(path, true);

    Path p = path;
    Path lm = legal_moves(size, p, p.back());
    for (auto& x : lm) {
        p.push_back(x);
        auto r = first_tour(size, p);
        if (r.second) return r;
        else p.pop_back();
    }
    p.clear();
    return make_pair(p, false);
}
