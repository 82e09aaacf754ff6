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
    Path ret = {{2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}, {1, -2}, {2, -1}};
    std::transform(std::begin(ret), std::end(ret), std::begin(ret), [&square](const auto& d) { return d + square; });
    return ret;
}

/// The moves from `square` that are on a board of `size` by `size` and not in `path`.
inline Path legal_moves(int size, const Path& path, pair<int, int> square) {
    const auto off_board = [&size](const auto& m) {
        return m.first < 0 || m.second < 0 || m.first >= size || m.second >= size;
    };
    const auto taken = [&path](const auto& m) { return std::find(std::begin(path), std::end(path), m) != std::end(path); };

    Path ret = moves(square);
    ret.erase(std::remove_if(std::begin(ret), std::end(ret), [&](const auto& m) { return off_board(m) || taken(m); }),
              std::end(ret));
    return ret;
}

/// A tour that starts with `path`, and true; or an empty path and false. Only this function may use `for`.
inline pair<Path, bool> first_tour(int size, const Path& path) {
    const bool complete = static_cast<int>(path.size()) == size * size;
    if (complete) {
        return std::make_pair(path, true);
    }

    const Path onward = legal_moves(size, path, path.back());
    for (const auto& m : onward) {
        Path trial(path);
        trial.emplace_back(m);

        auto ret = first_tour(size, trial);
        if (!ret.second) {
            continue;
        }
        return ret;
    }

    return std::make_pair(Path{}, false);
}
