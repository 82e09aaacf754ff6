// Reads a 9x9 Go board, and prints "COLUMN ROW" for each point where Black captures. See the handout.
// Make it right, and then make it short: every byte of this file counts, comments too.

#include <iostream>

int main() {
    std::cerr << "atari is not written yet\n";
    return 1;
}
