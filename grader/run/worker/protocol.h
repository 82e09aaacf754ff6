#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// A worker's arguments are its task, the name of a test if the task has one, the arguments for `main`,
// the folder within its own to work in, whether to look for leaks, and then the libraries to load, the
// student's last. A plain build of anything but a program gets the first four.

namespace grader {

inline constexpr std::string_view task_serve_calls = "calls";

/// These run a `main`, and send a frame for each TestEvent. Without a framework, a test is the library's
/// `main`.
inline constexpr std::string_view task_list_tests = "list";
inline constexpr std::string_view task_run_test = "test";
inline constexpr std::string_view task_run_lines = "lines";  ///< A test, which also tells all that it prints.
inline constexpr std::string_view task_run_program = "program";

inline constexpr std::size_t task_argument = 0;
inline constexpr std::size_t test_argument = 1;
inline constexpr std::size_t command_argument = 2;
inline constexpr std::size_t folder_argument = 3;
inline constexpr std::size_t leaks_argument = 4;
inline constexpr std::size_t first_library_argument = 5;

/// It follows each of the arguments for `main`.
inline constexpr char argument_end = '\x1f';
inline constexpr std::string_view look_for_leaks = "leaks";

/// In place of a CALL's name, once a test has ended. The answer is a Leak.
inline constexpr std::string_view find_leaks_call = " leaks";

/// If this is in a worker's environment, a variable that is given no value holds zeros, and not a pattern.
inline constexpr const char* zero_fill_variable = "GRADER_ZERO_FILL";

/// Sanitizers report here, apart from whatever the student prints.
inline constexpr int sanitizer_descriptor = 4;

/// The blocks that the loaded code allocated, and that nothing points to any more.
struct Leak {
    std::int64_t blocks = 0;
    std::int64_t bytes = 0;
    std::vector<std::uint64_t> offsets;  ///< The stacks of a few of them, within the student's library.
    /// The program did not return from main, and its local variables still held memory that no container or
    /// smart pointer of the library allocated. Whether it would have freed that cannot be known.
    bool is_in_doubt = false;
};

/// What the student's code has done since the worker's last message.
struct Trace {
    std::vector<int> entered;                ///< By the numbers of the tripwires.
    std::vector<std::uint64_t> thrown_from;  ///< The stack of an exception, within the student's library.
    bool keeps_objects = false;  ///< The CALLs share an object, so they are meant to affect one another.
};

struct TestEvent {
    enum class Kind : std::uint8_t {
        loaded,
        listed,
        started,  ///< A suite's `main` may run other tests than the one that is wanted.
        failed,
        threw,
        ended_well,
        ended_badly,
        skipped,
        searched,  ///< For leaks.
        printed,   ///< The `text`, from the stack that is in `trace.thrown_from`.
        forked,
        read_failed,  ///< And the code threw its result away.
        exit_called,  ///< From the stack that is in `trace.thrown_from`, in a program without a framework.
        exited
    };

    Kind kind = Kind::loaded;
    std::string text;  ///< A test's name, or a failure's message.
    std::string file;
    int line = 0;
    Trace trace;
    Leak leak;
};

}  // namespace grader
