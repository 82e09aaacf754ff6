#pragma once

#include <cstddef>

/// Throws std::out_of_range unless `index` is less than `size`.
void check_index(std::size_t index, std::size_t size);
