#pragma once

#include <linux/filter.h>

#include <cstdint>
#include <span>
#include <vector>

#include "sandbox/policy.h"

namespace grader {

/// Stands in a filter for the id of the process that will load it, which is not yet known.
inline constexpr std::uint32_t own_process_placeholder = 0x7ead'5e1f;

/// The role's seccomp allow-list, compiled once. Any other call fails with EPERM.
const std::vector<sock_filter>& system_call_filter(Role role);

std::string name_of_system_call(int number);

/// The only address from which a filter lets execve take its path. The program that is started lies
/// elsewhere in memory and does not know it, so it cannot start another.
std::span<char> program_path_buffer();

}  // namespace grader
