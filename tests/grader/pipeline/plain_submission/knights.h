#ifndef KNIGHTS_H
#define KNIGHTS_H

#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

using std::make_pair;
using std::pair;
using std::vector;

typedef vector<pair<int, int> > Path;

pair<int, int> operator+(const pair<int, int>& a, const pair<int, int>& b) {
    return make_pair(a.first + b.first, a.second + b.second);
}

const Path offsets = {{2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}, {1, -2}, {2, -1}};

bool on_board(int size, pair<int, int> square) {
    return square.first >= 0 && square.first < size && square.second >= 0 && square.second < size;
}

Path moves(pair<int, int> square) {
    Path around;
    std::transform(offsets.begin(), offsets.end(), std::back_inserter(around),
                   [square](pair<int, int> offset) { return square + offset; });
    return around;
}

Path legal_moves(int size, const Path& path, pair<int, int> square) {
    const Path candidates = moves(square);
    Path legal;
    std::copy_if(candidates.begin(), candidates.end(), std::back_inserter(legal), [&](pair<int, int> to) {
        return on_board(size, to) && std::find(path.begin(), path.end(), to) == path.end();
    });
    return legal;
}

pair<Path, bool> first_tour(int size, Path path) {
    if (static_cast<int>(path.size()) == size * size) return make_pair(path, true);
    for (const auto& step : legal_moves(size, path, path.back())) {
        path.push_back(step);
        const auto tour = first_tour(size, path);
        if (tour.second) return tour;
        path.pop_back();
    }
    return make_pair(Path(), false);
}

#endif
