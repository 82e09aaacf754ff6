// Tries your knight_distance and knight_route on two squares.

#include <iostream>
#include <string>
#include <vector>

#include "driver.h"
#include "squares.h"

int main(int argc, char** argv) {
    const char* const usage =
        "Usage: knight_distance FROM TO\n"
        "Prints the fewest knight's moves between two squares, and then a route of that length.\n"
        "Example: knight_distance g2 a8\n";
    return print_answer(argc, argv, usage, 2, 2, [](std::vector<std::string>& words) {
        // Printed at once, so that you see it even before knight_route is written.
        std::cout << knight_distance(words[0], words[1]) << '\n' << std::flush;
        std::string route;
        for (const std::string& square : knight_route(words[0], words[1])) {
            route += (route.empty() ? "" : " -> ") + square;
        }
        return route;
    });
}
