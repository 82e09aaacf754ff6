#pragma once

#include <algorithm>
#include <iterator>
#include <numeric>
#include <stdexcept>
#include <utility>
#include <vector>
#include <functional>
#include <map>

using std::make_pair;
using std::pair;
using std::vector;

typedef vector<pair<int, int> > Path;

inline pair<int, int> operator+(const pair<int, int>& a, const pair<int, int>& b) {
    return make_pair(a.first + b.first, a.second + b.second);
}

typedef pair<int, int> square_t;
typedef pair<Path, bool> tour_t;

static square_t offset_by(square_t base, square_t delta) { return base + delta; }

static bool blocked(int size, const Path &path, square_t s)
{
    if ((unsigned)s.first >= (unsigned)size || (unsigned)s.second >= (unsigned)size)
        return true;
    return std::find(path.rbegin(), path.rend(), s) != path.rend();
}

inline Path moves(square_t square)
{
    static const square_t table[] = {
        { 2,  1}, { 1,  2}, {-1,  2}, {-2,  1},
        {-2, -1}, {-1, -2}, { 1, -2}, { 2, -1},
    };
    Path v;

    std::transform(table, table + 8, std::back_inserter(v), std::bind(offset_by, square, std::placeholders::_1));
    return v;
}

inline Path legal_moves(int size, const Path &path, square_t square)
{
    Path v = moves(square);
    Path::iterator tail = std::remove_if(v.begin(), v.end(), std::bind(blocked, size, std::cref(path), std::placeholders::_1));

    v.erase(tail, v.end());
    return v;
}

static bool extend(int size, Path *path, int remaining)
{
    if (remaining == 0)
        return true;

    Path v = legal_moves(size, *path, path->back());
    for (Path::size_type i = 0; i < v.size(); i++) {
        path->push_back(v[i]);
        if (extend(size, path, remaining - 1))
            return true;
        path->pop_back();
    }
    return false;
}

inline tour_t first_tour(int size, const Path &path)
{
    tour_t t(path, false);

    t.second = extend(size, &t.first, size * size - (int)path.size());
    if (!t.second)
        t.first.clear();
    return t;
}
