#pragma once

#include <chrono>
#include <cstddef>
#include <string>

namespace grader {

/// What to print as a class is marked: a bar that redraws itself on a terminal, and a few plain lines
/// elsewhere.
class Progress {
public:
    explicit Progress(bool on_terminal) : on_terminal_(on_terminal) {}

    /// `now` is on any steady clock. The first call has `done` 0. The text may be empty.
    std::string step(std::size_t done, std::size_t count, std::chrono::milliseconds now);

private:
    bool on_terminal_;
    std::chrono::milliseconds start_{};
    std::chrono::milliseconds last_line_{};
};

}  // namespace grader
