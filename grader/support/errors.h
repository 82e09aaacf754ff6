#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace grader {

/// The command or its input is wrong (exit 2). The message names the file and the cause.
class InputError : public std::runtime_error {
public:
    template <typename... Args>
    explicit InputError(fmt::format_string<Args...> format, Args&&... args)
        : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

/// The grader or the machine failed (exit 3). It must never become a student's mark.
class Fault : public std::runtime_error {
public:
    template <typename... Args>
    explicit Fault(fmt::format_string<Args...> format, Args&&... args)
        : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

}  // namespace grader
