#pragma once

#include "course/table.h"

namespace grader {

/// What a linked suite is written with.
enum class Framework : std::uint8_t { googletest, catch2, doctest, exit_code, lines };

/// Whether each of its files is a program of its own, with no library behind it.
inline bool is_home_made(Framework framework) {
    return framework == Framework::exit_code || framework == Framework::lines;
}

std::string name_of(Framework framework);

/// The key `framework`.
Framework read_framework(const Table& table);

}  // namespace grader
