#pragma once

#include <cstddef>

// Far above any real class. Past them the input is a mistake, and is refused before any work is done.

namespace grader::class_limit {

inline constexpr std::size_t students = 20'000;
inline constexpr std::size_t sheet_rows = 100'000;
inline constexpr std::size_t sheet_columns = 2'000;
inline constexpr std::size_t sheet_megabytes = 64;

}  // namespace grader::class_limit
