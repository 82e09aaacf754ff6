// Tries your piece_moves on one command.

#include <string>
#include <vector>

#include "driver.h"
#include "pieces.h"

int main(int argc, char** argv) {
    const char* const usage =
        "Usage: piece_moves \"PIECE SQUARE\"\n"
        "Prints where a King, Queen, Bishop, Horse (or Knight), Rook or Pawn can go on an empty board.\n"
        "Example: piece_moves \"King D5\"\n";
    return print_answer(argc, argv, usage, 1, 2, [](const std::vector<std::string>& words) {
        std::string command = words.size() == 1 ? words[0] : words[0] + " " + words[1];
        return piece_moves(command);
    });
}
