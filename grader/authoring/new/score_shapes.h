#pragma once

#include <optional>

#include "kinds/suite/check_lines.h"

// Test programs that do their own adding up. Each function is given what one prints with the solution.

namespace grader {

/// For lines such as "push score: 4 / 4" and "Test 1 got 4 points out of 4".
std::optional<LinePatterns> shape_of_points(const std::string& printed);

/// For lines such as "Passed 11/11" and "5 of 5 tests passed".
std::optional<LinePatterns> shape_of_tallies(const std::string& printed);

/// For lines that end as "You did 9 out of 9" does, and do not say what they count.
std::optional<LinePatterns> shape_of_bare_scores(const std::string& printed);

/// Those that carry marks, so that no point counts twice. A total is left out if it is the sum of the others,
/// and otherwise stands alone.
std::vector<CheckLine> scores_that_count(std::vector<CheckLine> scores);

/// The most that those can give.
double total_of(const std::vector<CheckLine>& scores);

}  // namespace grader
