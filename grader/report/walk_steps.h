#pragma once

#include "model/compilation.h"
#include "model/walk.h"

namespace grader {

struct ShownVariable {
    const HeldVariable* now = nullptr;
    const HeldVariable* before = nullptr;  ///< Null if it is new.

    bool has_changed() const {
        return before == nullptr || before->value != now->value || before->is_lost != now->is_lost;
    }
};

/// A step, with what the trace and the page both say of it.
struct ShownStep {
    const WalkStep* step = nullptr;
    std::int64_t left_out = 0;  ///< How many steps before it.
    std::vector<ShownVariable> variables;
    std::string event;  ///< "returns 3", or empty if the line has simply run.
};

/// Less the steps at a lone brace that do nothing. They point into the walk.
std::vector<ShownStep> steps_to_show(const Walk& walk, const Texts& sources);

/// With its line feeds and tabs written as in C, between quotes.
std::string quoted_output(const std::string& text);

}  // namespace grader
