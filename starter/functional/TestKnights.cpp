// Calls one of your three functions with arguments of your own, and prints its answer.

#include <cstddef>
#include <iostream>
#include <string>
#include <vector>

#include "driver.h"
#include "knights.h"

namespace {

constexpr const char* usage =
    "Usage: TestKnights moves ROW COLUMN\n"
    "       TestKnights legal_moves SIZE [PATH...] ROW COLUMN\n"
    "       TestKnights first_tour SIZE PATH...\n"
    "Prints what the function returns. PATH is a row and a column for each square.\n"
    "A call from the handout or a report can be pasted, in quotes.\n"
    "Example: TestKnights 'legal_moves(8, {{5, 4}, {2, 1}}, {3, 3})'\n";

Path squares_from(const std::vector<int>& numbers, std::size_t first) {
    Path squares;
    for (std::size_t index = first; index + 1 < numbers.size(); index += 2)
        squares.emplace_back(numbers[index], numbers[index + 1]);
    return squares;
}

/// "{(2, 1), (1, 2)}"
std::string path_in_braces(const Path& squares) {
    std::string text;
    for (const auto& [row, column] : squares)
        text += (text.empty() ? "(" : ", (") + std::to_string(row) + ", " + std::to_string(column) + ")";
    return "{" + text + "}";
}

int print_answer(const DriverCall& call) {
    const std::vector<int>& numbers = call.numbers;
    const bool has_size_and_squares = numbers.size() >= 3 && numbers.size() % 2 == 1;
    int size = has_size_and_squares ? numbers.front() : 0;
    Path path = squares_from(numbers, has_size_and_squares ? 1 : 0);
    if (call.function == "moves" && numbers.size() == 2) {
        std::cout << path_in_braces(moves(path.front())) << '\n';
    } else if (call.function == "legal_moves" && size > 0) {
        auto square = path.back();
        path.pop_back();
        std::cout << path_in_braces(legal_moves(size, path, square)) << '\n';
    } else if (call.function == "first_tour" && size > 0) {
        const auto [tour, found] = first_tour(size, path);
        std::cout << path_in_braces(tour) << (found ? " and true\n" : " and false\n");
    } else {
        std::cerr << "Name a function, and give it the numbers that it takes\n" << usage;
        return 2;
    }
    return 0;
}

}  // namespace

int main(int argc, char** argv) {
    return run_driver(argc, argv, usage, {"moves", "legal_moves", "first_tour"}, -1000, 1000, print_answer);
}
