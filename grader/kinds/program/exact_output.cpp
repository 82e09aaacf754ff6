#include "kinds/program/exact_output.h"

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

Board board_of(const std::string& input, std::string caption, const Points& marked, const Points& expected) {
    Board board{.caption = std::move(caption),
                .marked = marked,
                .has_stones = input.find_first_not_of("bw .\n") == std::string::npos};
    std::ranges::copy_if(marked, std::back_inserter(board.right),
                         [&](const auto& point) { return contains(expected, point); });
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

Failure exact_difference(const ProgramSettings& settings, const ProgramCase& asked, const WorkerRun& ran) {
    const std::string& output = ran.output;
    Failure failure{.got = "printed " + in_quotes(output), .expected = in_quotes(asked.output)};
    if (!settings.points.empty()) {
        const bool column_first = settings.points.starts_with("column");
        if (output != asked.output) failure.detail = how_points_differ(asked.output, output, column_first);
        const Points expected = points_in(asked.output, column_first);
        failure.boards = {board_of(asked.input, "Expected points", expected, expected),
                          board_of(asked.input, "Your points", points_in(output, column_first), expected)};
    }
    if (!ran.remains.output.empty()) failure.detail = "It wrote to standard error, which fails the case.";
    return failure;
}

}  // namespace grader
