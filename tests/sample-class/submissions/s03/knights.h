#pragma once

#include <algorithm>
#include <iterator>
#include <numeric>
#include <utility>
#include <vector>

using std::make_pair;
using std::pair;
using std::vector;

typedef vector<pair<int, int> > Path;

Path moves(pair<int, int> at) {
    Path leaps{{2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}, {1, -2}, {2, -1}};
    std::transform(leaps.begin(), leaps.end(), leaps.begin(), [at](pair<int, int> leap) {
        return make_pair(at.first + leap.first, at.second + leap.second);
    });
    return leaps;
}

Path legal_moves(int size, const Path& path, pair<int, int> at) {
    Path kept;
    for (const auto& to : moves(at)) {
        const bool on = to.first >= 0 && to.first < size && to.second >= 0 && to.second < size;
        if (on && std::count(path.begin(), path.end(), to) == 0) kept.push_back(to);
    }
    return kept;
}

pair<Path, bool> first_tour(int size, const Path& path) {
    if (int(path.size()) == size * size) return {path, true};
    for (const auto& to : legal_moves(size, path, path.back())) {
        Path longer = path;
        longer.push_back(to);
        if (auto tour = first_tour(size, longer); tour.second) return tour;
    }
    return {{}, false};
}
