#pragma once

#include <string_view>

// A worker's arguments are its task and then the libraries to load, the student's last.

namespace grader {

inline constexpr std::string_view task_serve_calls = "calls";
inline constexpr std::string_view task_run_main = "main";

/// Sanitizers report here, apart from whatever the student prints.
inline constexpr int sanitizer_descriptor = 4;

}  // namespace grader
