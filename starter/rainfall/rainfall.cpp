#include <iostream>
#include <vector>

// Write your own functions here, and call them from main.

int main(int /*argc*/, char* /*argv*/[]) {
    std::cout << "rainfall is not written yet\n";
    return 0;
}
