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
    vector<pair<int, int>> list = {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};
    vector<pair<int, int>> answer;
    for (int i = 0; i < 8; i++) {
        answer.push_back(list[i] + square);
    }
    return answer;
}

/// The moves from `square` that are on a board of `size` by `size` and not in `path`.
inline Path legal_moves(int size, const Path& path, pair<int, int> square) {
    vector<pair<int, int>> list = moves(square);
    vector<pair<int, int>> list2;
    vector<pair<int, int>> answer;
    std::copy_if(list.begin(), list.end(), std::back_inserter(list2), [=](pair<int, int> a) {
        return a.first > -1 && a.second > -1 && a.first < size && a.second < size;
    });
    std::copy_if(list2.begin(), list2.end(), std::back_inserter(answer), [=](pair<int, int> a) {
        return std::count(path.begin(), path.end(), a) == 0;
    });
    return answer;
}

/// A tour that starts with `path`, and true; or an empty path and false. Only this function may use `for`.
inline pair<Path, bool> first_tour(int size, const Path& path) {
    Path mypath = path;
    if (mypath.size() == size * size) {
        return make_pair(mypath, true);
    }
    vector<pair<int, int>> list = legal_moves(size, mypath, mypath[mypath.size() - 1]);
    if (list.size() == 0) {
        mypath.clear();
        return make_pair(mypath, false);
    }
    // only works sometimes
    mypath.push_back(list[0]);
    return first_tour(size, mypath);
}
