#include "check_index.h"

#include <stdexcept>
#include <string>

void check_index(std::size_t index, std::size_t size) {
    if (index < size) return;
    throw std::out_of_range("there is no index " + std::to_string(index) + " in a list of " +
                            std::to_string(size));
}
