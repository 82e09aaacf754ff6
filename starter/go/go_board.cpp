// Tries your functions on the handout's example.

#include <exception>
#include <iostream>
#include <string>
#include <string_view>
#include <vector>

#include "board.h"
#include "go.h"

namespace {

constexpr const char* usage =
    "Usage: go_board\n"
    "Prints a 19x19 board with a block of black stones, and some neighbours and liberties on it.\n";

std::string spelled(Point point) {
    return "(" + std::to_string(point.row) + ", " + std::to_string(point.column) + ")";
}

void print_points(const std::string& what, const std::vector<Point>& points) {
    std::cout << what << ":";
    for (const Point point : points) std::cout << ' ' << spelled(point);
    std::cout << (points.empty() ? " none\n" : "\n") << std::flush;
}

void print_example() {
    Board board(19);
    for (int row = 3; row <= 5; ++row) {
        for (int column = 3; column <= 5; ++column) board = board.with(row, column, Stone::black);
    }
    std::cout << render(board) << '\n' << std::flush;
    for (Point point : {Point{1, 1}, {19, 19}, {7, 13}}) {
        print_points("neighbours of " + spelled(point), neighbors(board, point.row, point.column));
    }
    for (Point point : {Point{4, 5}, {3, 3}, {5, 4}}) {
        print_points("liberties of " + spelled(point), liberties(board, point.row, point.column));
    }
    Point centre{4, 4};
    const std::vector<Point> of_chain = group_liberties(board, centre.row, centre.column);
    print_points("the chain's " + std::to_string(of_chain.size()) + " liberties", of_chain);
    print_points("capturing moves", capturing_moves(board));
}

}  // namespace

int main(int argc, char** argv) {
    if (argc > 1) {
        const std::string_view word = argv[1];
        const bool help = word == "--help" || word == "-h";
        if (!help) std::cerr << "Unexpected argument '" << word << "'\n";
        (help ? std::cout : std::cerr) << usage;
        return help ? 0 : 2;
    }
    try {
        print_example();
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "Stopped: " << error.what() << '\n';
        return 1;
    }
}
