#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

// White space as the program diff sees it, for a course that has always marked with that.
namespace grader {

struct DiffOptions {
    /// Each ignores all that the one before it does.
    enum class Spaces : std::uint8_t { none, trailing, amount, all };

    Spaces ignored = Spaces::none;
    bool ignores_blank_lines = false;
    bool ignores_case = false;

    /// Takes one word such as "-wB" or "--ignore-case". False if it holds anything but these options.
    bool take(const std::string& option);

    /// Such as "diff -w -B".
    std::string command() const;

    auto operator<=>(const DiffOptions&) const = default;
};

/// Where in each text the first difference lies. Nothing if diff would find none.
std::optional<std::pair<std::size_t, std::size_t>> mismatch_for_diff(std::string_view expected,
                                                                     std::string_view got,
                                                                     const DiffOptions& options);

}  // namespace grader
