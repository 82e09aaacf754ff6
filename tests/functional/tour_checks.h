#pragma once

// Checks of first_tour. Any tour is accepted, and a wrong one is drawn with its first bad step marked.

#include <optional>
#include <string>

#include "move_checks.h"

/// Each square shows the number of its first visit.
inline harness::Drawing numbered_path(std::string caption, int size, const Squares& path) {
    harness::Drawing board = empty_board(std::move(caption), size);
    for (std::size_t step = path.size(); step-- > 0;) {
        if (is_on_board(size, path[step]))
            board.rows[path[step].first][path[step].second] = std::to_string(step);
    }
    return board;
}

struct BadStep {
    std::size_t step;
    std::string what;
    std::string hint{};
};

/// The first thing that stops `tour` from being a tour that starts with `start`.
inline std::optional<BadStep> first_bad_step(int size, const Squares& start, const Squares& tour) {
    for (std::size_t step = 0; step < tour.size(); ++step) {
        const Square square = tour[step];
        const auto bad = [&](const std::string& why, const char* hint = "") {
            return BadStep{
                step, "Step " + std::to_string(step) + ", " + harness::show(square) + ", " + why + ".", hint};
        };
        if (step < start.size() && square != start[step]) {
            return bad("should be " + harness::show(start[step]) + " as in the path that was given",
                       "the tour must start with the whole of the given path, in the same order");
        }
        if (!is_on_board(size, square)) return bad("is off the board");
        const auto earlier =
            static_cast<std::size_t>(std::find(tour.begin(), tour.end(), square) - tour.begin());
        if (earlier < step) return bad("was visited already at step " + std::to_string(earlier));
        if (step > 0 && !is_knight_move(tour[step - 1], square)) {
            return bad("is not a knight's move from " + harness::show(tour[step - 1]),
                       "move from the last square of the path, and take a failed move off it before you try "
                       "the next");
        }
    }
    const int squares = size * size;
    if (std::ssize(tour) == squares) return std::nullopt;
    return BadStep{
        tour.size(),
        "It stops after " + std::to_string(tour.size()) + " of the " + std::to_string(squares) + " squares.",
        "succeed only when the path has size * size squares, and pass that whole path back up"};
}

/// "returned 25 squares and true", for a path that is better drawn than listed.
inline std::string in_brief(const under_test::Search& search) {
    const std::size_t count = search.first.size();
    const std::string path =
        count == 0 ? "an empty path" : std::to_string(count) + (count == 1 ? " square" : " squares");
    return "returned " + path + " and " + harness::show(search.second);
}

/// Marks the bad step or, if it is nowhere on the board, the step before.
inline harness::Drawing marked_tour(int size, const Squares& tour, std::size_t bad_step) {
    const bool can_show = bad_step < tour.size() && is_on_board(size, tour[bad_step]);
    harness::Drawing board = numbered_path(
        can_show ? "your tour, with its first bad step marked" : "your tour, with its last good step marked",
        size, tour);
    if (can_show || bad_step > 0) board.marked = {tour[can_show ? bad_step : bad_step - 1]};
    return board;
}

/// Whether first_tour completes `start`, which can be completed.
inline testing::AssertionResult completes(int size, const Squares& start) {
    const under_test::Search search = under_test::first_tour(size, start);
    const auto& [tour, found] = search;
    const std::optional<BadStep> bad = first_bad_step(size, start, tour);
    if (found && !bad) return testing::AssertionSuccess();

    harness::Complaint complaint{.expected = "a tour and true", .got = in_brief(search)};
    if (!bad) {
        complaint.detail = "The tour is right, but it must come with true.";
    } else if (found && !tour.empty()) {
        complaint.detail = bad->what;
        complaint.hint = bad->hint;
        complaint.boards = {marked_tour(size, tour, bad->step)};
    } else if (std::ssize(start) == std::ptrdiff_t{size} * size) {
        complaint.detail = "The path covers the board already, so it is the tour.";
        complaint.hint = "check whether the path is complete before you look for a move";
    } else {
        complaint.detail = "This path can be completed.";
        complaint.boards = {numbered_path("the path that was given", size, start)};
    }
    return harness::wrong(complaint);
}

/// Whether first_tour reports that `start` cannot be completed.
inline testing::AssertionResult finds_no_tour(int size, const Squares& start) {
    const under_test::Search search = under_test::first_tour(size, start);
    const auto& [tour, found] = search;
    if (!found && tour.empty()) return testing::AssertionSuccess();

    harness::Complaint complaint{.expected = "an empty path and false", .got = in_brief(search)};
    const std::optional<BadStep> bad = first_bad_step(size, start, tour);
    if (!found) {
        complaint.detail = "There is indeed no tour, but the path that comes with false must be empty.";
    } else if (bad && !tour.empty()) {
        complaint.detail = "No tour starts with this path, and yours is not one. " + bad->what;
        complaint.boards = {marked_tour(size, tour, bad->step)};
    } else {
        complaint.detail = "No tour starts with this path.";
    }
    return harness::wrong(complaint);
}
