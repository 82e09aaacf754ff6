#pragma once

#include <cstdlib>
#include <string>
#include <vector>

#include "diagram.h"
#include "harness/checks.h"
#include "squares_calls.h"

using Route = std::vector<std::string>;

inline bool is_jump(const std::string& from, const std::string& to) {
    return std::abs((file_of(from) - file_of(to)) * (rank_of(from) - rank_of(to))) == 2;
}

inline testing::AssertionResult has_colour(const std::string& square, bool light) {
    if (under_test::is_light(square) == light) return testing::AssertionSuccess();
    harness::Drawing board = diagram("# is dark");
    for (char file = 'a'; file <= 'h'; ++file) {
        for (char rank = file % 2 == 'a' % 2 ? '1' : '2'; rank <= '8'; rank += 2)
            put(board, {file, rank}, "#");
    }
    put(board, square, light ? "." : "#", true);
    return harness::wrong({.expected = harness::show(light), .boards = {board}});
}

/// Each square shows the number of its step. `bad_step` is marked, if there is such a step.
inline harness::Drawing numbered_route(std::string caption, const Route& route, std::size_t bad_step) {
    harness::Drawing board = diagram(std::move(caption));
    for (std::size_t step = 0; step < route.size(); ++step)
        put(board, route[step], std::to_string(step), step == bad_step);
    return board;
}

/// Whether knight_distance between the ends of a shortest route is that route's length.
inline testing::AssertionResult distance_is_that_of(const Route& route) {
    const int moves = static_cast<int>(route.size()) - 1;
    if (under_test::knight_distance(route.front(), route.back()) == moves) return testing::AssertionSuccess();
    return harness::wrong({.expected = std::to_string(moves),
                           .boards = {numbered_route("a shortest route", route, route.size())}});
}

/// What is wrong with one step of a route that should start at `from`; empty if nothing is.
inline std::string fault_in_step(const Route& route, std::size_t step, const std::string& from) {
    const std::string& square = route[step];
    if (!is_square(square) || square[0] < 'a')
        return harness::show(square) + " is not a square of the board, named in lower case.";
    if (step == 0) return square == from ? "" : "The route must start with " + from + ".";
    return is_jump(route[step - 1], square)
               ? ""
               : square + " is not a knight's move from " + route[step - 1] + ".";
}

/// Whether knight_route joins the ends of `example` by as many knight's moves.
inline testing::AssertionResult route_is_like(const Route& example) {
    const Route route = under_test::knight_route(example.front(), example.back());
    const auto wrong = [&](const std::string& detail, std::size_t step) {
        return harness::wrong({.expected = "a shortest route, such as " + harness::show(example),
                               .detail = detail,
                               .boards = {numbered_route("your route", route, step)}});
    };
    for (std::size_t step = 0; step < route.size(); ++step) {
        const std::string fault = fault_in_step(route, step, example.front());
        if (!fault.empty()) return wrong(fault, step);
    }
    if (route.empty()) return wrong("A route has at least one square.", 0);
    if (route.back() != example.back())
        return wrong("The route must end with " + example.back() + ".", route.size() - 1);
    if (route.size() == example.size()) return testing::AssertionSuccess();
    return wrong("Yours takes " + std::to_string(route.size() - 1) + " moves, but " +
                     std::to_string(example.size() - 1) + " would do.",
                 route.size());
}
