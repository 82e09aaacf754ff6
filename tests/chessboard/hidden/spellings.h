#pragma once

// Generated names of squares: plain, oddly written and wrong.

#include <cctype>
#include <string>

#include "harness/draws.h"

/// In lower case, at least `margin` squares from every edge.
inline std::string any_square(int margin = 0) {
    return {static_cast<char>(harness::any_int('a' + margin, 'h' - margin)),
            static_cast<char>(harness::any_int('1' + margin, '8' - margin))};
}

/// The same text with letters in either case, and spaces around.
inline std::string any_spelling_of(std::string text) {
    for (char& letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        letter = static_cast<char>(harness::any_int(0, 1) == 0 ? std::tolower(byte) : std::toupper(byte));
    }
    text.insert(0, harness::any_int(0, 3), ' ');
    return text.append(harness::any_int(0, 3), ' ');
}

/// A square's name with one thing wrong.
inline std::string any_near_miss() {
    std::string name = any_square();
    const auto any_of = [](const std::string& letters) {
        return letters[harness::any_int(0, static_cast<int>(letters.size()) - 1)];
    };
    switch (harness::any_int(0, 3)) {
        case 0:
            return {any_of("iIz`@4"), name[1]};
        case 1:
            return {name[0], any_of("09:/b")};
        case 2:
            return name + any_of("01x.");
        default:
            return any_of("a1-") + name;
    }
}
