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
    Path steps = {make_pair(2, 1), make_pair(1, 2), make_pair(-1, 2), make_pair(-2, 1),
                  make_pair(-2, -1), make_pair(-1, -2), make_pair(1, -2), make_pair(2, -1)};
    Path output;
    std::transform(steps.begin(), steps.end(), std::back_inserter(output), [&](pair<int, int> step) {
        return square + step;
    });
    return output;
}

/// The moves from `square` that are on a board of `size` by `size` and not in `path`.
inline Path legal_moves(int size, const Path& path, pair<int, int> square) {
    Path output;
    Path options = moves(square);
    std::copy_if(options.begin(), options.end(), std::back_inserter(output), [&](pair<int, int> option) {
        bool inside = option.first >= 0 && option.second >= 0 && option.first < size && option.second < size;
        bool used = std::find(path.begin(), path.end(), option) != path.end();
        return inside && !used;
    });
    return output;
}

/// A tour that starts with `path`, and true; or an empty path and false. Only this function may use `for`.
inline pair<Path, bool> first_tour(int size, const Path& path) {
    if (path.size() == size * size) {
        return make_pair(path, true);
    }
    Path options = legal_moves(size, path, path.back());
    if (options.empty()) {
        return make_pair(Path(), false);
    }
    for (auto option : options) {
        Path copy = path;
        copy.push_back(option);
        pair<Path, bool> tour = first_tour(size, copy);
        if (tour.second) {
            return tour;
        }
    }
    return make_pair(Path(), false);
}
