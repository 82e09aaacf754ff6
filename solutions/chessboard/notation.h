#pragma once

// Squares as numbers, and the way to and from their names. Both parts use it.

#include <algorithm>
#include <cctype>
#include <compare>
#include <stdexcept>
#include <string>
#include <vector>

/// Both count from 0, so a1 is {0, 0}. It serves as a step, too: {0, 1} is one square north.
struct Square {
    int file;
    int rank;

    auto operator<=>(const Square&) const = default;
};

using Squares = std::vector<Square>;

inline Square operator+(Square square, Square step) {
    return {square.file + step.file, square.rank + step.rank};
}

inline bool is_inside(Square square) {
    const auto in_range = [](int index) { return 0 <= index && index < 8; };
    return in_range(square.file) && in_range(square.rank);
}

/// Clockwise from north.
inline Squares knight_steps() {
    return {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};
}

/// In lower case, without the spaces around it: " King D5 " becomes "king d5".
inline std::string normalised(const std::string& text) {
    const auto first = text.find_first_not_of(' ');
    if (first == std::string::npos) return "";

    std::string kept = text.substr(first, text.find_last_not_of(' ') - first + 1);
    const auto to_lower = [](unsigned char letter) { return static_cast<char>(std::tolower(letter)); };
    std::ranges::transform(kept, kept.begin(), to_lower);
    return kept;
}

/// " D3" is {3, 2}. Throws std::invalid_argument if the text names no square.
inline Square square_named(const std::string& text) {
    const std::string name = normalised(text);
    if (name.size() == 2) {
        const Square square{name[0] - 'a', name[1] - '1'};
        if (is_inside(square)) return square;
    }
    throw std::invalid_argument("'" + text + "' is not a square: expected a file a to h and a rank 1 to 8");
}

/// {3, 2} is "d3" if the first file is called 'a', and "D3" if it is called 'A'.
inline std::string name_of(Square square, char first_file) {
    return {static_cast<char>(first_file + square.file), static_cast<char>('1' + square.rank)};
}
