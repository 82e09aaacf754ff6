#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "sandbox/isolation.h"
#include "support/files.h"

namespace grader {

/// Which system calls a confined process may make. None can open a socket, and only the last two can start a
/// process.
enum class Role : std::uint8_t {
    tool,          ///< A compiler or linker at work on a student's files.
    program,       ///< An interpreter that runs a student's code. It writes no file.
    worker,        ///< A student's code, loaded into a process that is already running. It writes no file.
    test,          ///< The same with a folder of its own. A call that is refused raises SIGSYS, to be named.
    plain,         ///< The same for a plain build, which is started as a program.
    parent,        ///< A test of either sort that may start processes, under a keeper. A call that is refused
                   ///< fails.
    course_build,  ///< A course's own build. It is trusted, and only kept from the network and from other
                   ///< files.
};

/// What a test may use of the machine, besides what its policy lists.
inline constexpr const char* null_device = "/dev/null";
inline constexpr std::array readable_in_tests = {"/dev/zero", "/dev/urandom", "/usr/lib/locale/C.utf8",
                                                 "/usr/lib/locale/C.UTF-8"};

/// The size in bytes at which a tool's writes to a file start to fail.
inline constexpr std::uintmax_t largest_tool_output = 256 << 20;

/// The same for a test.
inline constexpr std::uintmax_t largest_test_output = 16 << 20;

/// What a confined process may do. A folder stands for all that is beneath it.
struct Policy {
    Isolation isolation;
    Role role = Role::worker;
    std::vector<fs::path> readable;  ///< Those that do not exist are passed over.
    std::vector<fs::path> writable;

    bool is_for_a_test() const { return role == Role::test || role == Role::plain || role == Role::parent; }
    bool has_devices() const { return is_for_a_test() || role == Role::course_build; }
};

}  // namespace grader
