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

// Functor that adds a fixed square to an offset
class AddTo {
private:
    pair<int, int> origin;

public:
    AddTo(pair<int, int> originIn) : origin(originIn) {}

    pair<int, int> operator()(const pair<int, int> & offset) const {
        return origin + offset;
    }
};

// Functor that says whether we may go to a square
class CanVisit {
private:
    int dimension;
    const Path & visited;

public:
    CanVisit(int dimensionIn, const Path & visitedIn) : dimension(dimensionIn), visited(visitedIn) {}

    bool operator()(const pair<int, int> & position) const {
        bool rowOk = position.first >= 0 && position.first < dimension;
        bool columnOk = position.second >= 0 && position.second < dimension;
        bool fresh = std::find(visited.begin(), visited.end(), position) == visited.end();
        return rowOk && columnOk && fresh;
    }
};

/// The eight squares a knight's move from `square`, on the board or not, anticlockwise from six o'clock.
inline Path moves(pair<int, int> square) {
    Path directions{{2,1}, {1,2}, {-1,2}, {-2,1}, {-2,-1}, {-1,-2}, {1,-2}, {2,-1}};
    std::transform(directions.begin(), directions.end(), directions.begin(), AddTo(square));
    return directions;
}

/// The moves from `square` that are on a board of `size` by `size` and not in `path`.
inline Path legal_moves(int size, const Path& path, pair<int, int> square) {
    Path everyMove = moves(square);
    Path toReturn;
    std::copy_if(everyMove.begin(), everyMove.end(), std::back_inserter(toReturn), CanVisit(size, path));
    return toReturn;
}

/// A tour that starts with `path`, and true; or an empty path and false. Only this function may use `for`.
inline pair<Path, bool> first_tour(int size, const Path& path) {
    if (path.size() == static_cast<size_t>(size * size)) {
        return pair<Path, bool>(path, true);
    }

    Path nextMoves = legal_moves(size, path, path.back());
    Path working(path);

    for (Path::iterator itr = nextMoves.begin(); itr != nextMoves.end(); ++itr) {
        working.push_back(*itr);
        pair<Path, bool> outcome = first_tour(size, working);
        if (outcome.second) {
            return outcome;
        }
        working.pop_back();
    }

    return pair<Path, bool>(Path(), false);
}
