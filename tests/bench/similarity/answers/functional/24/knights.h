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

namespace {
const vector<pair<int, int>> L_SHAPES{{+2, +1}, {+1, +2}, {-1, +2}, {-2, +1}, {-2, -1}, {-1, -2}, {+1, -2}, {+2, -1}};
}

/// The eight squares a knight's move from `square`, on the board or not, anticlockwise from six o'clock.
inline auto moves(const pair<int, int>& square) -> Path {
    auto targets = Path{};
    std::ranges::transform(L_SHAPES, std::back_inserter(targets), [&](const auto& shape) { return square + shape; });
    return targets;
}

/// The moves from `square` that are on a board of `size` by `size` and not in `path`.
inline auto legal_moves(const int size, const Path& path, const pair<int, int>& square) -> Path {
    const auto bounded = [=](const auto& target) {
        const auto [low, high] = std::minmax(target.first, target.second);
        return low >= 0 && high < size;
    };
    const auto unseen = [&](const auto& target) { return std::ranges::count(path, target) == 0; };

    auto targets = Path{};
    std::ranges::copy_if(moves(square), std::back_inserter(targets),
                         [&](const auto& target) { return bounded(target) && unseen(target); });
    return targets;
}

/// A tour that starts with `path`, and true; or an empty path and false. Only this function may use `for`.
inline auto first_tour(const int size, const Path& path) -> pair<Path, bool> {
    auto tour = path;
    const auto search = [&](const auto& self) -> bool {
        if (std::ssize(tour) == size * size) {
            return true;
        }
        for (const auto& target : legal_moves(size, tour, tour.back())) {
            tour.push_back(target);
            if (self(self)) {
                return true;
            }
            tour.pop_back();
        }
        return false;
    };
    const auto solved = search(search);
    return {solved ? tour : Path{}, solved};
}
