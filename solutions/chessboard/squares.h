#pragma once

#include <algorithm>
#include <iterator>
#include <numeric>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "notation.h"

/// Whether the square is light. A step along a rank or a file changes the colour, and a1 is dark.
inline bool is_light(const std::string& square) {
    const auto [file, rank] = square_named(square);
    return (file + rank) % 2 == 1;
}

/// The squares of the board that are a knight's move away. From a1 they are b3 and c2.
inline Squares jumps_from(Square square) {
    Squares targets;
    std::ranges::transform(knight_steps(), std::back_inserter(targets),
                           [square](Square step) { return square + step; });
    std::erase_if(targets, [](Square target) { return !is_inside(target); });
    return targets;
}

/// The plain answer to knight_distance: how many moves it takes until the goal is among the squares reached.
[[maybe_unused]] inline int moves_until(Square goal, const std::set<Square>& reached) {
    if (reached.contains(goal)) return 0;

    const auto with_jumps = [](std::set<Square> squares, Square from) {
        const Squares jumps = jumps_from(from);
        squares.insert(jumps.begin(), jumps.end());
        return squares;
    };
    return 1 + moves_until(goal, std::accumulate(reached.begin(), reached.end(), reached, with_jumps));
}

// That jumps again from squares that it has already left, and forgets how far each square is, which a route
// needs to know. The search below keeps the squares at each distance apart.

/// Squares that are all the same number of moves from the start of a search.
using Ring = std::set<Square>;

/// Breadth-first search: `rings` with further rings added, until the last one holds the goal.
inline std::vector<Ring> rings_until(Square goal, std::vector<Ring> rings) {
    if (rings.back().contains(goal)) return rings;

    const auto is_new = [&seen = std::as_const(rings)](Square square) {
        return std::ranges::none_of(seen, [square](const Ring& ring) { return ring.contains(square); });
    };
    const auto add_jumps = [is_new](Ring next, Square square) {
        std::ranges::copy_if(jumps_from(square), std::inserter(next, next.end()), is_new);
        return next;
    };
    rings.push_back(std::accumulate(rings.back().begin(), rings.back().end(), Ring(), add_jumps));
    return rings_until(goal, std::move(rings));
}

/// The fewest knight's moves from one square to the other: 4 from g2 to a8.
inline int knight_distance(const std::string& from, const std::string& to) {
    const std::vector<Ring> rings = rings_until(square_named(to), {Ring{square_named(from)}});
    return static_cast<int>(rings.size()) - 1;
}

/// The squares of a shortest knight's route, with both ends, in lower case: g2 e3 f1 h2, say.
inline std::vector<std::string> knight_route(const std::string& from, const std::string& to) {
    // Search outwards from the end. Then a jump into each smaller ring in turn leads there.
    const Square start = square_named(from);
    const std::vector<Ring> rings = rings_until(start, {Ring{square_named(to)}});
    const auto step_into = [](Squares route, const Ring& ring) {
        const Squares jumps = jumps_from(route.back());
        route.push_back(*std::ranges::find_first_of(jumps, ring));
        return route;
    };
    const Squares route = std::accumulate(std::next(rings.rbegin()), rings.rend(), Squares{start}, step_into);

    std::vector<std::string> names;
    std::ranges::transform(route, std::back_inserter(names),
                           [](Square square) { return name_of(square, 'a'); });
    return names;
}
