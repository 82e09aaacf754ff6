#pragma once

// Generated boards, and what the rules say of them. Chains are found by spreading labels, not by a walk.

#include "go_checks.h"
#include "harness/draws.h"

inline Stone stone_at(const Board& board, Point point) { return board.at(point.row, point.column); }

inline Points adjacent(const Board& board, Point point) {
    Points found;
    for (const Point step : {Point{-1, 0}, {1, 0}, {0, 1}, {0, -1}}) {
        const Point next{point.row + step.row, point.column + step.column};
        if (board.contains(next.row, next.column)) found.push_back(next);
    }
    return found;
}

inline Points adjacent_and_empty(const Board& board, Point point) {
    Points found = adjacent(board, point);
    std::erase_if(found, [&](Point next) { return stone_at(board, next) != Stone::empty; });
    return found;
}

struct Chain {
    Stone colour = Stone::empty;
    Points stones;
    Points liberties;  ///< In reading order.
};

inline std::vector<Chain> chains_of(const Board& board) {
    const Points points = board.points();
    const auto index_of = [&](Point point) { return ((point.row - 1) * board.size()) + point.column - 1; };
    std::vector<int> labels;
    for (const Point point : points) {
        labels.push_back(index_of(point));
        for (const Point next : adjacent(board, point)) {
            if (next > point || stone_at(board, next) != stone_at(board, point)) continue;
            std::replace(labels.begin(), labels.end(), int{labels.back()}, int{labels[index_of(next)]});
        }
    }
    std::vector<Chain> chains(points.size());
    for (const Point point : points) {
        if (stone_at(board, point) != Stone::empty) {
            chains[labels[index_of(point)]].colour = stone_at(board, point);
            chains[labels[index_of(point)]].stones.push_back(point);
            continue;
        }
        for (const Point next : adjacent(board, point)) {
            Points& liberties = chains[labels[index_of(next)]].liberties;
            if (!has(liberties, point)) liberties.push_back(point);
        }
    }
    std::erase_if(chains, [](const Chain& chain) { return chain.stones.empty(); });
    return chains;
}

inline Points last_liberties(const Board& board, Stone colour) {
    Points found;
    for (const Chain& chain : chains_of(board)) {
        if (chain.colour != colour || chain.liberties.size() != 1) continue;
        if (!has(found, chain.liberties.front())) found.push_back(chain.liberties.front());
    }
    std::sort(found.begin(), found.end());
    return found;
}

/// Up to 7x7, mostly full, with `white` in ten of its points white. Every chain has a liberty.
inline Board any_board(int white = 3) {
    const int size = harness::any_int(2, 7);
    std::vector<std::string> rows(size, std::string(size, '.'));
    for (std::string& row : rows) {
        for (char& letter : row) {
            const int tenth = harness::any_int(0, 9);
            if (tenth >= 4) letter = tenth < 4 + white ? 'w' : 'b';
        }
    }
    for (const Chain& chain : chains_of(Board(rows))) {
        if (!chain.liberties.empty()) continue;
        for (const auto [row, column] : chain.stones) rows[row - 1][column - 1] = '.';
    }
    return Board(rows);
}

inline Point any_point(const Board& board) {
    return {harness::any_int(1, board.size()), harness::any_int(1, board.size())};
}
