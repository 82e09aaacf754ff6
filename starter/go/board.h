// The board that you are given. Do not change this file: the marking uses its own copy.

#ifndef GO_BOARD_H
#define GO_BOARD_H

#include <algorithm>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

/// What a point holds.
enum class Stone : std::uint8_t { empty, black, white };

/// Counted from 1, from the top left. Points compare in reading order: by row, and then by column.
struct Point {
    int row;
    int column;

    auto operator<=>(const Point&) const = default;
};

/// A square Go board. It is a value: nothing changes one, but `with` makes a changed copy.
class Board {
public:
    /// An empty board.
    explicit Board(int size)
        : Board(std::vector<std::string>(std::max(size, 0), std::string(std::max(size, 0), '.'))) {}

    /// From its rows, in which b is black, w is white and . is empty: Board({"bw", ".."}).
    explicit Board(std::initializer_list<std::string> rows) : Board(std::vector<std::string>(rows)) {}

    explicit Board(std::vector<std::string> rows) : rows_(std::move(rows)) {
        const auto fits = [this](const std::string& row) {
            return row.size() == rows_.size() && row.find_first_not_of("bw.") == std::string::npos;
        };
        if (rows_.empty() || !std::all_of(rows_.begin(), rows_.end(), fits)) {
            throw std::invalid_argument("a board is a square of b, w and . with at least one point");
        }
    }

    int size() const { return static_cast<int>(rows_.size()); }

    bool contains(int row, int column) const {
        return 1 <= row && row <= size() && 1 <= column && column <= size();
    }

    /// Throws std::out_of_range if the point is off the board. So do `at` and `with`.
    void check(int row, int column) const {
        if (contains(row, column)) return;
        throw std::out_of_range("(" + std::to_string(row) + ", " + std::to_string(column) +
                                ") is off the board");
    }

    Stone at(int row, int column) const {
        check(row, column);
        const char letter = rows_[row - 1][column - 1];
        if (letter == '.') return Stone::empty;
        return letter == 'b' ? Stone::black : Stone::white;
    }

    /// A copy in which that point holds `stone`.
    Board with(int row, int column, Stone stone) const {
        check(row, column);
        Board changed = *this;
        changed.rows_[row - 1][column - 1] = ".bw"[static_cast<std::size_t>(stone)];
        return changed;
    }

    /// Every point, in reading order.
    std::vector<Point> points() const {
        std::vector<Point> all(rows_.size() * rows_.size());
        std::generate(all.begin(), all.end(), [side = size(), index = -1]() mutable {
            ++index;
            return Point{(index / side) + 1, (index % side) + 1};
        });
        return all;
    }

    /// As the constructor takes them.
    const std::vector<std::string>& rows() const { return rows_; }

private:
    std::vector<std::string> rows_;
};

#endif
