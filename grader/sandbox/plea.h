#pragma once

#include <sys/types.h>
#include <array>
#include <cstdint>
#include <ctime>

namespace grader {

/// A test's socket to its Steward.
inline constexpr int steward_descriptor = 5;

/// One message on that socket. The answer is an int: 0, or an errno.
struct Plea {
    enum class Kind : std::uint8_t {
        change_mode,   ///< Of `file`, to `number`.
        change_times,  ///< Of `file`.

        rename,        ///< `text` in the folder `file`, to `new_name` in `new_folder`.
        link,          ///< The same.
        test_is_over,  ///< All that follows is the worker's own doing.
        refused,       ///< The sandbox did not let it do what `text` says. This has no answer.
        refused_call,  ///< The same for the system call `number`.
    };

    Kind kind = Kind::refused;
    pid_t process =
        0;          ///< The sender, by its own account. Whoever that is, only its files in the folder change.
    int file = -1;  ///< One of its descriptors, as is the next.
    int new_folder = -1;
    std::int64_t number = 0;
    std::array<timespec, 2> times{};
    std::array<char, 256> text{};
    std::array<char, 256> new_name{};
};

}  // namespace grader
