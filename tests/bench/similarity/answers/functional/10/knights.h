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

typedef vector<pair<int, int> > Path;

inline pair<int, int> operator+(const pair<int, int>& a, const pair<int, int>& b) {
    return make_pair(a.first + b.first, a.second + b.second);
}

typedef pair<int, int> Pos;

inline Path moves(Pos square) {
    const int dr[8] = {2, 1, -1, -2, -2, -1, 1, 2};
    const int dc[8] = {1, 2, 2, 1, -1, -2, -2, -1};
    Path res(8);
    std::transform(dr, dr + 8, dc, res.begin(), [&](int r, int c) {
        return Pos(square.first + r, square.second + c);
    });
    return res;
}

inline Path legal_moves(int size, const Path& path, Pos square) {
    Path ms = moves(square), res;
    std::remove_copy_if(ms.begin(), ms.end(), std::back_inserter(res), [&](Pos p) {
        if (p.first < 0 || p.first > size - 1) return true;
        if (p.second < 0 || p.second > size - 1) return true;
        return std::any_of(path.begin(), path.end(), [p](Pos q) { return p == q; });
    });
    return res;
}

inline pair<Path, bool> first_tour(int size, const Path& path) {
    pair<Path, bool> res(Path(), false);
    int left = size * size - path.size();
    if (left == 0) {
        res.first = path;
        res.second = true;
    } else {
        Path ms = legal_moves(size, path, *path.rbegin());
        for (size_t i = 0; i < ms.size() && !res.second; ++i) {
            Path p = path;
            p.push_back(ms[i]);
            res = first_tour(size, p);
        }
    }
    return res;
}
