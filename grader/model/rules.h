#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/location.h"

namespace grader {

/// Every rule: its name; its function, in the file of that name in analysis/rules/; whether that judges one
/// Site in the code, one Node of the graph, one Inclusion or a whole Answer; and the options of RuleSetting
/// that it takes.
#define GRADER_RULES(RULE)                                       \
    RULE("no-loops", no_loops, Site, "allow")                    \
    RULE("no-for-each", no_for_each, Site)                       \
    RULE("no-jumps", no_jumps, Site)                             \
    RULE("no-helpers", no_helpers, Answer)                       \
    RULE("disguised-loop", disguised_loop, Site)                 \
    RULE("must-use", must_use, Answer, "recursion", "functions") \
    RULE("no-mutable-capture", no_mutable_capture, Site)         \
    RULE("no-calls", no_calls, Site, "functions")                \
    RULE("no-types", no_types, Node, "types")                    \
    RULE("no-includes", no_includes, Inclusion, "headers")       \
    RULE("no-globals", no_globals, Node)

#define GRADER_RULE_NAME(name, ...) std::string_view(name),
inline constexpr std::array rule_names = {GRADER_RULES(GRADER_RULE_NAME)};

inline constexpr std::array<std::string_view, 4> loop_kinds = {"for", "range-for", "while", "do"};

/// What a breach does, mildest first.
enum class Effect : std::uint8_t { off, note, review, zero };

/// Where a student's code is entered, besides by the course's tests.
enum class CodeStart : std::uint8_t { nowhere, main, everywhere };

struct RuleSetting {
    std::string rule;
    Effect effect = Effect::off;
    std::vector<std::string> allow;      ///< no-loops: the loop_kinds that are exempt.
    std::vector<std::string> functions;  ///< must-use: those to reach. no-calls: those forbidden.
    bool recursion = false;              ///< must-use: something that the question reaches must recurse.
    std::vector<std::string> types;      ///< no-types: those forbidden.
    std::vector<std::string> headers;    ///< no-includes: those forbidden.
};

/// A listed header without the brackets or quotes that it may be written in.
inline std::string header_name(std::string_view listed) {
    constexpr std::string_view wrapping = "<>\" ";
    const std::size_t first = listed.find_first_not_of(wrapping);
    if (first == std::string_view::npos) return {};
    return std::string(listed.substr(first, listed.find_last_not_of(wrapping) + 1 - first));
}

struct Finding {
    std::string rule;
    Effect effect = Effect::note;
    Location where;
    std::string message;             ///< "'for' loop in helper, which answer calls"
    std::vector<std::string> chain;  ///< From the question to the function that holds the breach.
    std::string hint;                ///< What to try instead.
    bool hidden = false;             ///< Only a hidden test brought it out.
    /// What could make it untrue, to follow "unless". Scoring moves this into the message.
    std::optional<std::string> doubt;

    bool operator==(const Finding&) const = default;
};

}  // namespace grader
