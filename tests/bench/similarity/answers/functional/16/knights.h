#pragma once

#include <algorithm>
#include <iterator>
#include <numeric>
#include <stdexcept>
#include <utility>
#include <vector>
#include <set>

using std::make_pair;
using std::pair;
using std::vector;

typedef vector<pair<int, int> > Path;

inline pair<int, int> operator+(const pair<int, int>& a, const pair<int, int>& b) {
    return make_pair(a.first + b.first, a.second + b.second);
}

using Coord = std::pair<int, int>;

// A quarter turn anticlockwise.
inline Coord turn(Coord v) { return {-v.second, v.first}; }

inline Path spin(Coord centre, Coord u, Coord v, int turns) {
    if (turns == 0) { return {}; }
    Path here{centre + u, centre + v};
    const Path later = spin(centre, turn(u), turn(v), turns - 1);
    here.insert(here.end(), later.begin(), later.end());
    return here;
}

inline Path moves(Coord square) { return spin(square, {2, 1}, {1, 2}, 4); }

inline Path legal_moves(int size, const Path& path, Coord square) {
    Path all = moves(square);
    const auto fits = [size](int k) { return std::clamp(k, 0, size - 1) == k; };
    const auto stop = std::stable_partition(all.begin(), all.end(), [&](const Coord& c) {
        return fits(c.first) && fits(c.second) && !std::count(path.begin(), path.end(), c);
    });
    return Path(all.begin(), stop);
}

inline pair<Path, bool> first_tour(int size, const Path& path) {
    if (static_cast<int>(path.size()) >= size * size) { return {path, true}; }

    vector<pair<std::size_t, Coord>> ranked;
    for (const Coord& c : legal_moves(size, path, path.back())) {
        ranked.emplace_back(legal_moves(size, path, c).size(), c);
    }
    std::sort(ranked.begin(), ranked.end());

    for (const auto& [degree, c] : ranked) {
        Path grown{path};
        grown.push_back(c);
        auto attempt = first_tour(size, grown);
        if (attempt.second) { return attempt; }
    }
    return {};
}
