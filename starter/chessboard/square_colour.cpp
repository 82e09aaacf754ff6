// Tries your is_light on one square.

#include <string>
#include <vector>

#include "driver.h"
#include "squares.h"

int main(int argc, char** argv) {
    const char* const usage =
        "Usage: square_colour SQUARE\n"
        "Prints true if the square is light, and false if it is dark.\n"
        "Example: square_colour d3\n";
    return print_answer(argc, argv, usage, 1, 1, [](std::vector<std::string>& words) {
        return is_light(words[0]) ? "true" : "false";
    });
}
