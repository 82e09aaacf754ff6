// Reads a 9x9 Go board, and prints "COLUMN ROW" for each point where Black captures.
// This is the entry to read. It makes no attempt to be short.

#include <compare>
#include <iostream>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace {

constexpr int side = 9;

constexpr const char* usage =
    "Usage: atari < BOARD\n"
    "Reads nine lines of nine points (b, w or a space), and prints COLUMN ROW for each point where Black\n"
    "captures. Lines may end in CRLF, and may have lost their trailing spaces.\n"
    "Example: printf 'wb\\n\\n\\n\\n\\n\\n\\n\\n\\n' | atari\n";

using Board = std::vector<std::string>;

/// Counted from 0. Points compare in reading order.
struct Point {
    int row;
    int column;

    auto operator<=>(const Point&) const = default;
};

[[noreturn]] void refuse(int row, const std::string& cause) {
    throw std::invalid_argument("line " + std::to_string(row + 1) + ": " + cause);
}

/// One row of the board, padded to its full width.
std::string read_row(std::istream& in, int row) {
    std::string line;
    if (!std::getline(in, line)) refuse(row, "missing; a board has nine lines");
    if (line.ends_with('\r')) line.pop_back();
    const std::size_t stray = line.find_first_not_of("bw ");
    if (stray != std::string::npos)
        refuse(row, "column " + std::to_string(stray + 1) + " is not b, w or a space");
    if (line.size() > side) refuse(row, std::to_string(line.size()) + " points; a row has nine");
    line.resize(side, ' ');
    return line;
}

Board read_board(std::istream& in) {
    Board board(side);
    for (int row = 0; row < side; ++row) board[row] = read_row(in, row);
    if (in.peek() != std::istream::traits_type::eof()) refuse(side, "one too many; a board has nine lines");
    return board;
}

/// The empty points next to the chain that holds `start`, found by flood fill.
std::set<Point> liberties_of_chain(const Board& board, Point start) {
    const char colour = board[start.row][start.column];
    std::set<Point> liberties;
    std::set<Point> chain{start};
    std::vector<Point> to_visit{start};
    while (!to_visit.empty()) {
        const auto [row, column] = to_visit.back();
        to_visit.pop_back();
        for (const Point next :
             {Point{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}}) {
            if (next.row < 0 || next.row >= side || next.column < 0 || next.column >= side) continue;
            const char there = board[next.row][next.column];
            if (there == ' ') liberties.insert(next);
            if (there == colour && chain.insert(next).second) to_visit.push_back(next);
        }
    }
    return liberties;
}

/// The last liberties of white chains. Refuses a board on which a chain has none.
std::set<Point> capturing_points(const Board& board) {
    std::set<Point> points;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            if (board[row][column] == ' ') continue;
            const std::set<Point> liberties = liberties_of_chain(board, {row, column});
            if (liberties.empty())
                refuse(row, "the stone in column " + std::to_string(column + 1) + " is captured already");
            if (board[row][column] == 'w' && liberties.size() == 1) points.insert(*liberties.begin());
        }
    }
    return points;
}

}  // namespace

int main(int argc, char** argv) {
    if (argc > 1) {
        const std::string_view word = argv[1];
        if (word == "--help" || word == "-h") {
            std::cout << usage;
            return 0;
        }
        std::cerr << "atari: the board comes on standard input, not as '" << word << "'\n" << usage;
        return 2;
    }
    try {
        for (const auto [row, column] : capturing_points(read_board(std::cin))) {
            std::cout << column + 1 << ' ' << row + 1 << '\n';
        }
        return 0;
    } catch (const std::invalid_argument& error) {
        std::cerr << "atari: " << error.what() << '\n';
        return 2;
    }
}
