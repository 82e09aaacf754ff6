#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace grader {

/// One thing that was looked at on this machine.
struct Checkup {
    enum class State : std::uint8_t { fine, limited, broken };

    std::string topic;  ///< "Toolchain", "Sandbox", "Limits", "Cache" or "Libraries".
    State state = State::fine;
    std::string found;
    std::string remedy;
};

/// Looks at all that marking needs, and tries what can be tried without a course. It throws nothing that it
/// finds.
std::vector<Checkup> examine_machine();

/// The same for the `libraries` of the course at or above the current folder, if there is one.
std::vector<Checkup> examine_libraries();

}  // namespace grader
