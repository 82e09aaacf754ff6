#pragma once

#include <optional>

#include "kinds/suite/check_lines.h"

namespace grader {

/// How this output gives its results: in points, or else by the usual kind of verdict that it has most lines
/// of, or else in tallies. Nothing if it has none of those.
std::optional<LinePatterns> shape_of_checks(const std::string& printed);

/// The lines that look like scores, each in quotes.
std::vector<std::string> scores_in(const std::string& printed);

/// For a program that may speak only of its failures: the words such as FAILED that its `code` has in quotes,
/// but for the lines that were `printed` with the solution. Empty if there are none.
std::string pattern_of_failures(const std::string& code, const std::string& printed);

/// The lines that have a score or a word such as PASS, and are no checks, each in quotes.
std::vector<std::string> uncounted_verdicts(const std::string& printed, const LinePatterns& chosen);

/// The checks whose lines speak of points, though the patterns read no score, each in quotes.
std::vector<std::string> checks_with_points(const std::string& printed, const LinePatterns& chosen);

/// The same patterns with no group, for checks whose lines differ from run to run. They are then numbered.
LinePatterns without_names(const LinePatterns& patterns);

}  // namespace grader
