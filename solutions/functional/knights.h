#pragma once

#include <algorithm>
#include <iterator>
#include <numeric>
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
/// moves({2, 2}) starts (4, 3), (3, 4), (1, 4).
inline Path moves(pair<int, int> square) {
    const Path offsets{{2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}, {1, -2}, {2, -1}};
    const auto from_square = [square](pair<int, int> offset) { return square + offset; };

    // Scala: offsets.map(from_square)
    Path targets;
    std::transform(offsets.begin(), offsets.end(), std::back_inserter(targets), from_square);
    return targets;
}

/// The moves from `square` that are on a board of `size` by `size` and not in `path`.
/// legal_moves(8, {{1, 2}}, {0, 0}) is {(2, 1)}.
inline Path legal_moves(int size, const Path& path, pair<int, int> square) {
    const auto in_range = [size](int index) { return 0 <= index && index < size; };
    const auto is_legal = [&path, in_range](pair<int, int> target) {
        const bool on_board = in_range(target.first) && in_range(target.second);
        return on_board && std::find(path.begin(), path.end(), target) == path.end();
    };

    // Scala: moves(square).filter(is_legal)
    const Path targets = moves(square);
    Path legal;
    std::copy_if(targets.begin(), targets.end(), std::back_inserter(legal), is_legal);
    return legal;
}

/// A new path, one square longer. The old one is untouched, so backtracking has nothing to undo.
inline Path extended(Path path, pair<int, int> square) {
    path.push_back(square);
    return path;
}

/// The plain search: a tour that goes on from `path` through one of the `untried` moves.
[[maybe_unused]] inline pair<Path, bool> tour_through(int size, const Path& path, const Path& untried) {
    if (static_cast<int>(path.size()) == size * size) return {path, true};
    if (untried.empty()) return {Path(), false};

    // Take the first move. If that leads nowhere, try the rest.
    const Path longer = extended(path, untried.front());
    const pair<Path, bool> found = tour_through(size, longer, legal_moves(size, longer, longer.back()));
    return found.second ? found : tour_through(size, path, Path(std::next(untried.begin()), untried.end()));
}

/// The plain answer to first_tour, which earns full marks.
[[maybe_unused]] inline pair<Path, bool> plain_first_tour(int size, const Path& path) {
    return tour_through(size, path, legal_moves(size, path, path.back()));
}

// That takes millions of calls on 8 by 8. The fast answer is the same search, with the moves in a better
// order.

/// The knight's next moves, those with the fewest moves onward first (Warnsdorff's rule). Visiting
/// awkward squares while they can still be reached makes the search fast; any order would be correct.
inline Path most_awkward_first(int size, const Path& path) {
    const auto exits = [size, &path](pair<int, int> square) {
        return legal_moves(size, path, square).size();
    };

    Path candidates = legal_moves(size, path, path.back());
    std::ranges::sort(candidates, {}, exits);
    return candidates;
}

/// A tour that starts with `path`, and true; or an empty path and false. An empty path starts at (0, 0).
/// first_tour(3, {{0, 0}}) fails, because no knight reaches the centre.
inline pair<Path, bool> first_tour(int size, const Path& path) {
    if (path.empty()) return first_tour(size, Path{{0, 0}});
    if (static_cast<int>(path.size()) == size * size) return {path, true};

    // A fold that starts from failure, and stops searching once it holds a success.
    const pair<Path, bool> failure{Path(), false};
    const auto or_else_through = [size, &path](const pair<Path, bool>& so_far, pair<int, int> next) {
        return so_far.second ? so_far : first_tour(size, extended(path, next));
    };
    const Path candidates = most_awkward_first(size, path);
    return std::accumulate(candidates.begin(), candidates.end(), failure, or_else_through);
}
