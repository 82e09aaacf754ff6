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

inline Path shift_all(Path::const_iterator from, Path::const_iterator to, pair<int, int> by) {
    if (from == to) return Path();
    Path rest = shift_all(from + 1, to, by);
    rest.insert(rest.begin(), *from + by);
    return rest;
}

/// The eight squares a knight's move from `square`, on the board or not, anticlockwise from six o'clock.
inline Path moves(pair<int, int> square) {
    static const Path deltas = {{2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}, {1, -2}, {2, -1}};
    return shift_all(deltas.begin(), deltas.end(), square);
}

inline bool within(int n, int size) { return n >= 0 && n < size; }

inline Path keep_legal(int size, const Path& path, Path todo, Path acc) {
    if (todo.empty()) return acc;
    pair<int, int> head = todo.front();
    Path tail(todo.begin() + 1, todo.end());
    bool seen = std::find(path.begin(), path.end(), head) != path.end();
    if (within(head.first, size) && within(head.second, size) && !seen) acc.push_back(head);
    return keep_legal(size, path, tail, acc);
}

/// The moves from `square` that are on a board of `size` by `size` and not in `path`.
inline Path legal_moves(int size, const Path& path, pair<int, int> square) {
    return keep_legal(size, path, moves(square), Path());
}

inline pair<Path, bool> first_tour(int size, const Path& path);

// like `first` in the Scala coursework
inline pair<Path, bool> try_each(int size, const Path& path, const Path& options, size_t k) {
    if (k == options.size()) return make_pair(Path(), false);
    Path extended(path);
    extended.push_back(options[k]);
    pair<Path, bool> answer = first_tour(size, extended);
    return answer.second ? answer : try_each(size, path, options, k + 1);
}

inline pair<Path, bool> first_tour(int size, const Path& path) {
    if (int(path.size()) == size * size) return make_pair(path, true);
    return try_each(size, path, legal_moves(size, path, path.back()), 0);
}
