#pragma once

#include <string>
#include <vector>

// Reads what a home-made test program prints: a line for each check.

namespace grader {

/// Regular expressions, each of which is searched for in a line. One with \n in it is shown the line before
/// too.
struct LinePatterns {
    std::string passed;
    std::string failed;

    auto operator<=>(const LinePatterns&) const = default;
};

struct CheckLine {
    /// The first group of its pattern that matched, or else its number. A repeated name gets " (2)" and so
    /// on.
    std::string name;
    bool has_passed = false;
    std::string text;  ///< The line, and those that follow it before the next check.
};

std::string without_colours(const std::string& text);

/// Empty if it is sound.
std::string fault_in_pattern(const std::string& pattern);

/// A line that fits both patterns has failed. Colours are ignored.
std::vector<CheckLine> checks_in(const std::string& printed, const LinePatterns& patterns);

}  // namespace grader
