#pragma once

#include <string>
#include <vector>

// Reads what a home-made test program prints: a line for each check.

namespace grader {

/// Regular expressions, each of which is searched for in a line. One with \n in it is shown the line before
/// too, and an empty one fits no line.
struct LinePatterns {
    std::string passed;
    std::string failed;
    std::string scored;  ///< Its last two groups that match are a score, and the most that can be scored.

    auto operator<=>(const LinePatterns&) const = default;
};

struct CheckLine {
    /// The first group of its pattern that matched, or else its number. A repeated name gets " (2)" and so
    /// on. That of a score ends with the most that can be scored, as in "push out of 4".
    std::string name;
    bool has_passed = false;
    double score = 0;
    double most = 0;   ///< 0 unless it gives a score.
    std::string text;  ///< The line, and those that follow it before the next check.
};

std::string without_colours(const std::string& text);

/// Empty if it is sound.
std::string fault_in_pattern(const std::string& pattern, unsigned least_groups = 0);

/// Of the patterns that a line fits, `scored` comes first and `passed` last. Colours are ignored.
std::vector<CheckLine> checks_in(const std::string& printed, const LinePatterns& patterns);

}  // namespace grader
