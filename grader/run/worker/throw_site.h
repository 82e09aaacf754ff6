#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace grader {

/// The stack of this thread's latest throw, as offsets into the library, innermost first. It is then
/// forgotten.
std::vector<std::uint64_t> take_throw_site(const std::string& library);

}  // namespace grader
