#pragma once

#include <optional>

#include "course/table.h"

// Kinds of value that stand in more than one table of marks.toml. Each refuses a bad one.

namespace grader {

inline constexpr std::string_view id_letters =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";

std::string read_id(const Table& table, const std::optional<std::string>& fallback = std::nullopt);

double read_positive(const Table& table, const std::string& key,
                     std::optional<double> fallback = std::nullopt);

/// Paths within the student's work, or within a folder of the course.
std::vector<std::string> read_file_names(const Table& table, const std::string& key);

/// The key `sources`, which must list some.
std::vector<std::string> read_sources(const Table& table);

/// The key `objects`.
std::vector<std::string> read_objects(const Table& table);

/// The index of the key's value among `choices`. The first is the default.
std::size_t read_choice(const Table& table, const std::string& key, const std::vector<std::string>& choices);

}  // namespace grader
