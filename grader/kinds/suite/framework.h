#pragma once

#include "course/table.h"

namespace grader {

/// What a linked suite is written with. With `exit_code`, each of its files is a program.
enum class Framework : std::uint8_t { googletest, catch2, doctest, exit_code };

std::string name_of(Framework framework);

/// The key `framework`.
Framework read_framework(const Table& table);

/// For a kit's README. Empty if there is nothing to install.
std::string package_of(Framework framework);

}  // namespace grader
