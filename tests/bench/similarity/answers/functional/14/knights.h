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

using std::back_inserter;
using std::copy_if;
using std::find;
using std::sort;
using std::transform;

const Path KNIGHT_MOVES = { {2,1}, {1,2}, {-1,2}, {-2,1}, {-2,-1}, {-1,-2}, {1,-2}, {2,-1} };

inline Path moves(pair<int, int> square)
{
    Path reachable;
    transform(KNIGHT_MOVES.begin(), KNIGHT_MOVES.end(), back_inserter(reachable),
        [square](pair<int, int> km) -> pair<int, int> { return km + square; });
    return reachable;
}

inline Path legal_moves(int size, const Path& path, pair<int, int> square)
{
    Path reachable = moves(square);
    Path allowed;
    copy_if(reachable.begin(), reachable.end(), back_inserter(allowed),
        [size, &path](pair<int, int> sq) -> bool
        {
            if (sq.first < 0 || sq.first >= size || sq.second < 0 || sq.second >= size)
            {
                return false;
            }
            return find(path.begin(), path.end(), sq) == path.end();
        });
    return allowed;
}

// Warnsdorff: fewest onward moves first
inline Path ordered_moves(int size, const Path& path)
{
    Path allowed = legal_moves(size, path, path.back());
    sort(allowed.begin(), allowed.end(),
        [size, &path](pair<int, int> lhs, pair<int, int> rhs) -> bool
        {
            return legal_moves(size, path, lhs).size() < legal_moves(size, path, rhs).size();
        });
    return allowed;
}

inline pair<Path, bool> first_tour(int size, const Path& path)
{
    if (path.size() == (unsigned) (size * size))
    {
        return { path, true };
    }

    Path route = path;
    for (pair<int, int> sq : ordered_moves(size, path))
    {
        route.push_back(sq);
        pair<Path, bool> found = first_tour(size, route);
        if (found.second)
        {
            return found;
        }
        route.pop_back();
    }
    return { Path(), false };
}
