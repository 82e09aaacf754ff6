#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace grader {

/// How students' code is kept from the rest of the machine. Limits on time and memory always apply.
struct Isolation {
    enum class Mode : std::uint8_t {
        landlock,  ///< Landlock and the system-call filter.
        user,      ///< For root, where there is no Landlock: another user's permissions, and the filter.
        none,      ///< The filter alone, if the kernel has it.
    };

    Mode mode = Mode::landlock;
    std::string user;

    std::string_view name() const;
};

/// Why this kernel cannot provide Mode::landlock, with the remedy. Empty if it can.
std::string why_no_sandbox();

}  // namespace grader
