#pragma once

#include <fmt/format.h>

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

/// The course's own code does not build (exit 2). `detail` may quote a solution or a hidden test, so it is
/// only for staff.
class BrokenCourse : public InputError {
public:
    BrokenCourse(const std::string& cause, std::string for_staff)
        : InputError("{}", cause), detail(std::move(for_staff)) {}

    std::string detail;
};

/// The grader or the machine failed (exit 3). It must never become a student's mark.
class Fault : public std::runtime_error {
public:
    template <typename... Args>
    explicit Fault(fmt::format_string<Args...> format, Args&&... args)
        : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

}  // namespace grader
