#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Under the grader, a suite and a worker each talk only to the grader, over a socket at `relay_descriptor`.
// A frame is an eight-byte length and then a message. A suite's message starts with a SuiteMessage. A
// worker says `worker_ready`, is then sent a call's name and arguments, and answers with a Reply. Each of a
// worker's messages is followed by a trace of what the student's code has done since the last.

namespace harness {

inline constexpr int relay_descriptor = 3;
inline constexpr std::size_t largest_frame = std::size_t{4} << 20;
inline constexpr std::string_view worker_ready = "ready";

enum class SuiteMessage : std::uint8_t {
    listed,     ///< name, file, line: one for each test, and none is run
    started,    ///< name
    call,       ///< name, arguments; the grader answers with a Reply
    failed,     ///< Evidence
    ended,      ///< whether the test skipped itself
    shrinking,  ///< the test has failed, and its calls from here on only look for a smaller case
    opened,     ///< the path of a file that it reads
};

std::string framed(std::string_view message);

/// Removes the first frame from `bytes` and returns its message, if all of it has come.
/// Throws Garbled for a length past `largest`.
std::optional<std::string> take_frame(std::string& bytes, std::size_t largest);

/// These wait. They return false or nothing once the other end has gone.
bool send_frame(int descriptor, std::string_view message);
bool send_framed(int descriptor, std::string_view frame);
std::optional<std::string> receive_frame(int descriptor);

}  // namespace harness
