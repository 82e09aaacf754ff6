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

/* gives the n-th jump, n from 0 to 7 */
inline pair<int, int> jump(int n) {
    switch (n) {
        case 0: return make_pair(2, 1);
        case 1: return make_pair(1, 2);
        case 2: return make_pair(-1, 2);
        case 3: return make_pair(-2, 1);
        case 4: return make_pair(-2, -1);
        case 5: return make_pair(-1, -2);
        case 6: return make_pair(1, -2);
        default: return make_pair(2, -1);
    }
}

inline void add_moves(Path &out, pair<int, int> from, int n) {
    if (n < 8) {
        out.push_back(from + jump(n));
        add_moves(out, from, n + 1);
    }
}

inline Path moves(pair<int, int> square) {
    Path out;
    add_moves(out, square, 0);
    return out;
}

inline bool contains(const Path &p, pair<int, int> sq, int i) {
    if (i < 0) return false;
    if (p[i].first == sq.first && p[i].second == sq.second) return true;
    return contains(p, sq, i - 1);
}

inline void drop_bad(Path &out, int size, const Path &path, int i) {
    if (i < 0) return;
    int r = out[i].first;
    int c = out[i].second;
    if (r < 0 || c < 0 || r >= size || c >= size || contains(path, out[i], (int)path.size() - 1)) {
        out.erase(out.begin() + i);
    }
    drop_bad(out, size, path, i - 1);
}

inline Path legal_moves(int size, const Path& path, pair<int, int> square) {
    Path out = moves(square);
    drop_bad(out, size, path, 7);
    return out;
}

inline pair<Path, bool> first_tour(int size, const Path& path) {
    Path next, tmp;
    pair<Path, bool> ret;
    int len = path.size();

    if (len == size * size) return make_pair(path, true);

    next = legal_moves(size, path, path[len - 1]);
    for (size_t i = 0; i != next.size(); i++) {
        tmp = path;
        tmp.push_back(next[i]);
        ret = first_tour(size, tmp);
        if (ret.second) break;
    }
    return ret;
}
