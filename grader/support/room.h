#pragma once

#include <cstdint>

#include "support/files.h"

namespace grader {

/// A disk that has just refused a write has less than this left.
inline constexpr std::uintmax_t a_little_room = 64 << 10;

/// Throws Fault unless a file of this size can be made in the folder now. It asks by making one, so a quota
/// or a limit on a file's size counts as a full disk does.
void require_room(const fs::path& folder, std::uintmax_t bytes);

}  // namespace grader
