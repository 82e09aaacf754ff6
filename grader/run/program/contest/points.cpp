#include "run/program/contest/points.h"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "support/text.h"

namespace grader {
namespace {

using Points = std::vector<std::pair<int, int>>;

std::string in_quotes(const std::string& text) {
    return text.empty() ? "nothing" : "\"" + clipped(text, 200) + "\"";
}

/// As (row, column), counted from 0.
Points points_in(const std::string& text, bool column_first) {
    Points points;
    std::istringstream numbers(text);
    for (short first = 0, second = 0; points.size() < 1000 && numbers >> first >> second;) {
        points.emplace_back((column_first ? second : first) - 1, (column_first ? first : second) - 1);
    }
    return points;
}

Board board_of(const std::string& input, std::string caption, Points marked) {
    Board board{.caption = std::move(caption), .marked = std::move(marked)};
    for (const std::string& line : lines_of(input)) {
        std::vector<std::string>& row = board.rows.emplace_back();
        for (const char point : line) row.push_back(point == ' ' ? "·" : std::string(1, point));
    }
    return board;
}

std::string how_points_differ(const std::string& expected, const std::string& output, bool column_first) {
    const Points wanted = points_in(expected, column_first);
    const Points given = points_in(output, column_first);
    if (given == wanted) return "The points are right, but the spaces or line ends are not.";
    if (std::ranges::is_permutation(given, wanted)) return "The points are right, but their order is not.";
    if (std::ranges::is_permutation(points_in(output, !column_first), wanted))
        return "Rows and columns are swapped.";
    return "";
}

}  // namespace

Failure compare_output(const Question& question, const std::string& input, const std::string& expected,
                       const std::string& output) {
    Failure failure{.got = "printed " + in_quotes(output), .expected = in_quotes(expected)};
    if (question.points.empty()) {
        failure.detail = "The input:\n" + input;
        return failure;
    }
    const bool column_first = question.points.starts_with("column");
    if (output != expected) failure.detail = how_points_differ(expected, output, column_first);
    failure.boards = {board_of(input, "Expected points", points_in(expected, column_first)),
                      board_of(input, "Your points", points_in(output, column_first))};
    return failure;
}

}  // namespace grader
