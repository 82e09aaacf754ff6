#pragma once

#include <algorithm>
#include <iterator>
#include <numeric>
#include <stdexcept>
#include <utility>
#include <vector>
#include <optional>

using std::make_pair;
using std::pair;
using std::vector;

/// Squares as (row, column), counted from 0, with row 0 at the top.
typedef vector<pair<int, int> > Path;

/// Moves a square by an offset: (3, 3) + (2, -1) is (5, 2).
inline pair<int, int> operator+(const pair<int, int>& a, const pair<int, int>& b) {
    return make_pair(a.first + b.first, a.second + b.second);
}

namespace detail {

template <typename F>
Path mapped(const Path& xs, F f) {
    Path ys;
    ys.reserve(xs.size());
    std::transform(xs.cbegin(), xs.cend(), std::back_inserter(ys), f);
    return ys;
}

template <typename P>
Path filtered(const Path& xs, P p) {
    Path ys;
    std::copy_if(xs.cbegin(), xs.cend(), std::back_inserter(ys), p);
    return ys;
}

inline Path appended(Path xs, pair<int, int> x) {
    xs.push_back(x);
    return xs;
}

}  // namespace detail

inline Path moves(pair<int, int> square) {
    return detail::mapped({{2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}, {1, -2}, {2, -1}},
                          [square](auto d) { return square + d; });
}

inline Path legal_moves(int size, const Path& path, pair<int, int> square) {
    const auto in_range = [size](int i) { return 0 <= i and i < size; };
    return detail::filtered(moves(square), [&](auto s) {
        return in_range(s.first) and in_range(s.second) and
               std::none_of(path.cbegin(), path.cend(), [s](auto t) { return s == t; });
    });
}

inline pair<Path, bool> first_tour(int size, const Path& path) {
    using Result = pair<Path, bool>;
    if (std::cmp_equal(path.size(), size * size)) return Result{path, true};
    const Path next = legal_moves(size, path, path.back());
    return std::accumulate(next.cbegin(), next.cend(), Result{{}, false}, [&](Result sofar, auto s) {
        return sofar.second ? sofar : first_tour(size, detail::appended(path, s));
    });
}
