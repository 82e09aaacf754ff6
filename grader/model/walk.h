#pragma once

#include <cstdint>
#include <string>
#include <vector>

// A walk is the run of one test, line by line, as a student is shown it.

namespace grader {

/// Stands for a value that was never given.
inline constexpr const char* unset_text = "?";
/// Stands for a pointer to memory that has been freed.
inline constexpr const char* freed_text = "freed memory";

/// A single value, an element of a sequence, or a field of a record.
struct HeldPart {
    std::string name;  ///< Of a field.
    std::string text;
    int target = 0;  ///< The node that it points to, if it does.

    auto operator<=>(const HeldPart&) const = default;
};

struct Held {
    enum class Shape : std::uint8_t { single, sequence, record };

    Shape shape = Shape::single;
    std::vector<HeldPart> parts;
    std::int64_t count = 0;  ///< Of a sequence's elements, of which there may be more than parts.

    auto operator<=>(const Held&) const = default;
};

/// A variable, or a node: a block from new or malloc, which has a number in place of a name.
struct HeldVariable {
    std::string name;
    std::string caller;  ///< The function that it belongs to, if that is waiting for a call to return.
    Held value;
    int node = 0;
    bool is_lost = false;  ///< Of a node: it is not freed, and the last pointer to it has just gone.
    int set_on_line = 0;   ///< In the running function's file. 0 if that is not known.

    auto operator<=>(const HeldVariable&) const = default;
};

enum class StepKind : std::uint8_t {
    ran,      ///< The line has run.
    calls,    ///< It has got as far as a call of one of the student's functions.
    entered,  ///< The function has its arguments.
    returned,
    stopped,  ///< The run ended on that line.
};

struct WalkStep {
    StepKind kind = StepKind::ran;
    std::int64_t number = 0;  ///< Counted from 1. Those in a gap were left out.
    std::string file;
    int line = 0;
    std::string function;
    int depth = 0;           ///< Of calls.
    std::int64_t round = 0;  ///< Of the loop that it is in, from the second on.
    int loop_line = 0;
    std::string returned;
    std::string read;  ///< Since the step before, as is the next.
    std::string printed;
    std::vector<int> variables;  ///< By their places in the walk's list.
};

struct Walk {
    std::string test;
    std::vector<WalkStep> steps;
    std::vector<HeldVariable> variables;  ///< Each state of each, once.
    std::string ending;                   ///< Why the steps end where they do, if the run went on.
};

/// A result holds a walk as one short text, which only a page or a trace has need to unpack.
std::string packed_walk(const Walk& walk);
/// It has no steps if the text is empty or damaged.
Walk unpacked_walk(const std::string& text);

/// Takes out a third of the steps. The start and the end are what matter most.
template <typename Step>
void drop_middle(std::vector<Step>& steps) {
    const auto middle = steps.begin() + std::ssize(steps) / 3;
    steps.erase(middle, middle + std::ssize(steps) / 3 + 1);
}

/// On one line: 3, {1, 2, 3} or {x: 1, next: #2}.
std::string text_of(const Held& value);

}  // namespace grader
