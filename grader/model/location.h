#pragma once

#include <compare>
#include <string>

namespace grader {

/// A place in the student's own text, whatever #line claims. Lines and byte columns count from 1.
struct Location {
    std::string file;  ///< The key of the file in Submission::files.
    int line = 0;
    int column = 0;
    std::string source_line;

    auto operator<=>(const Location&) const = default;
};

/// "FILE:LINE:COLUMN", by which a definition's name is known in stored results.
inline std::string place_key(const Location& place) {
    return place.file + ":" + std::to_string(place.line) + ":" + std::to_string(place.column);
}

}  // namespace grader
