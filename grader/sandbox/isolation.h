#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace grader {

/// How students' code is kept from the rest of the machine. Limits on time and memory always apply.
struct Isolation {
    enum class Mode : std::uint8_t {
        landlock,    ///< Landlock and the system-call filter.
        bubblewrap,  ///< Where there is no Landlock: a file system with only what is allowed, and the filter.
        user,        ///< For root, where there is no Landlock: another user's permissions, and the filter.
        none,        ///< The filter alone, if the kernel has it.
    };

    Mode mode = Mode::landlock;
    std::string user;
    std::string bubblewrap;  ///< The program.

    std::string_view name() const;
};

/// The best isolation that needs no root.
struct SandboxFound {
    Isolation isolation;   ///< Mode::none if there is none.
    std::string obstacle;  ///< Why not, with the remedy.
};

/// `remedy` is what to do if the program `bubblewrap` is missing.
SandboxFound find_sandbox(const std::string& bubblewrap, const std::string& remedy);

}  // namespace grader
