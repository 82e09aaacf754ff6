// Looks for knight's tours with your first_tour, and prints them. Build it with -O2.

#include "knights.h"

#include <algorithm>
#include <iomanip>
#include <iostream>
#include <vector>

#include "driver.h"

namespace {

constexpr const char* usage =
    "Usage: knights [SIZE...]\n"
    "Looks for a knight's tour from (0, 0) on each size of board, by default 1 to 8, and prints it.\n"
    "Example: knights 5 6\n";

/// Each square shows the number of its visit, or a dot if the tour missed it.
void print_board(int size, const Path& tour) {
    for (int row = 0; row < size; ++row) {
        for (int column = 0; column < size; ++column) {
            const auto visit = std::find(tour.begin(), tour.end(), std::make_pair(row, column));
            std::cout << std::setw(size > 10 ? 4 : 3);
            if (visit == tour.end()) {
                std::cout << '.';
            } else {
                std::cout << visit - tour.begin();
            }
        }
        std::cout << '\n';
    }
}

int print_tours(const DriverCall& call) {
    std::vector<int> sizes = call.numbers;
    if (sizes.empty()) sizes = {1, 2, 3, 4, 5, 6, 7, 8};
    for (int size : sizes) {
        Path start{{0, 0}};
        const auto [tour, found] = first_tour(size, start);
        std::cout << size << "x" << size << (found ? ": a tour\n" : ": no tour\n");
        if (found) print_board(size, tour);
        std::cout << '\n' << std::flush;
    }
    return 0;
}

}  // namespace

int main(int argc, char** argv) { return run_driver(argc, argv, usage, {}, 1, 20, print_tours); }
