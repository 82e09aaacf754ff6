#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "kinds/program/like_diff.h"
#include "model/result.h"

namespace grader {

/// How far a program's output may differ from what is expected, besides spaces at line ends and blank lines
/// at the end.
struct Tolerance {
    bool whitespace = false;
    bool letter_case = false;
    std::optional<double> numbers;  ///< Absolute or relative.
    /// In place of all that. Only the kind of line end, and a byte-order mark, are then overlooked.
    std::optional<DiffOptions> like_diff;
};

struct Difference {
    int line = 0;  ///< Of the text that was got, counted from 1.
    std::string
        shown;  ///< A few lines that set the two side by side there, with invisible characters made visible.
    std::size_t byte =
        0;  ///< Of the text that was got. It is that text's size if something is missing at its end.
    OutputPattern pattern;

    /// For a difference in what was printed.
    Failure as_failure() const;
};

/// Nothing if the texts differ only as is `allowed`.
std::optional<Difference> first_difference(std::string_view expected, std::string_view got,
                                           const Tolerance& allowed);

}  // namespace grader
