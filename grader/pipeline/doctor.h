#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace grader {

/// One thing that was looked at on this machine.
struct Checkup {
    enum class State : std::uint8_t { fine, limited, broken };

    std::string topic;  ///< "Toolchain", "Sandbox", "Limits" or "Cache".
    State state = State::fine;
    std::string found;
    std::string remedy;
};

/// Looks at all that marking needs, and tries what can be tried without a course. It throws nothing that it
/// finds.
std::vector<Checkup> examine_machine();

}  // namespace grader
