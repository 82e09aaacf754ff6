#pragma once

#include <algorithm>
#include <numeric>
#include <stdexcept>
#include <string>
#include <vector>

// A square is named like "d3", in either case, perhaps with spaces around. Each function here throws
// std::invalid_argument for any other text.

/// Whether the square is light. "a1" is dark.
inline bool is_light(std::string square) { throw std::logic_error("is_light is not written yet"); }

/// The fewest knight's moves from one square to the other.
inline int knight_distance(std::string from, std::string to) {
    throw std::logic_error("knight_distance is not written yet");
}

/// The squares of a shortest knight's route, with both ends, in lower case.
inline std::vector<std::string> knight_route(std::string from, std::string to) {
    throw std::logic_error("knight_route is not written yet");
}
