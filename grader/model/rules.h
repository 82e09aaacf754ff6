#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "model/location.h"

namespace grader {

inline constexpr std::array<std::string_view, 8> rule_names = {
    "no-loops",       "no-for-each", "no-jumps",           "no-helpers",
    "disguised-loop", "must-use",    "no-mutable-capture", "no-calls"};

inline constexpr std::array<std::string_view, 4> loop_kinds = {"for", "range-for", "while", "do"};

/// What a breach does, mildest first.
enum class Effect : std::uint8_t { off, note, review, zero };

struct RuleSetting {
    std::string rule;
    Effect effect = Effect::off;
    std::vector<std::string> allow;      ///< no-loops: the loop_kinds that are exempt.
    std::vector<std::string> functions;  ///< must-use: those to reach. no-calls: those forbidden.
    bool recursion = false;              ///< must-use: something that the question reaches must recurse.
};

struct Finding {
    std::string rule;
    Effect effect = Effect::note;
    Location where;
    std::string message;             ///< "'for' loop in helper, which answer calls"
    std::vector<std::string> chain;  ///< From the question to the function that holds the breach.
    std::string hint;                ///< What to try instead.

    bool operator==(const Finding&) const = default;
};

}  // namespace grader
