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
    Path result;
    result.push_back(square + make_pair(2, 1));   // 1
    result.push_back(square + make_pair(1, 2));   // 2
    result.push_back(square + make_pair(-1, 2));  // 3
    result.push_back(square + make_pair(-2, 1));  // 4
    result.push_back(square + make_pair(-2, -1)); // 5
    result.push_back(square + make_pair(-1, -2)); // 6
    result.push_back(square + make_pair(1, -2));  // 7
    result.push_back(square + make_pair(2, -1));  // 8
    return result;
}

/// The moves from `square` that are on a board of `size` by `size` and not in `path`.
inline Path legal_moves(int size, const Path& path, pair<int, int> square) {
    Path m = moves(square);
    // remove the ones off the board
    auto it = std::remove_if(m.begin(), m.end(), [size](pair<int, int> s) {
        return s.first < 0 || s.first >= size || s.second < 0 || s.second >= size;
    });
    m.erase(it, m.end());
    // remove the ones we have been to
    auto it2 = std::remove_if(m.begin(), m.end(), [path](pair<int, int> s) {
        return std::find(path.begin(), path.end(), s) != path.end();
    });
    m.erase(it2, m.end());
    return m;
}

/// A tour that starts with `path`, and true; or an empty path and false. Only this function may use `for`.
inline pair<Path, bool> first_tour(int size, const Path& path) {
    int n = path.size();
    if (n >= size * size) {
        return make_pair(path, true);
    } else {
        Path m = legal_moves(size, path, path.at(n - 1));
        for (int i = 0; i < (int) m.size(); i++) {
            Path temp = path;
            temp.push_back(m.at(i));
            auto t = first_tour(size, temp);
            if (t.second) {
                return t;
            }
        }
        return make_pair(path, false);
    }
}
