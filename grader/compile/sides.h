#pragma once

#include "compile/recipe.h"

// A linked suite and the student's code go into one library, and the linker knows neither from the other.

namespace grader {

/// A unit that has compiled.
struct Side {
    SourceUnit unit;
    std::vector<std::string> suites_symbols;
    fs::path object;
};

/// Beside a suite, a definition of the student's that has the name of one of the suite's is given
/// another, so that each side keeps its own. So is the student's `main`.
Words objects_to_link(const std::vector<Side>& sides, const Recipe& recipe);

/// A note, if the student's code defines a part of the test framework, however it contrives to.
std::optional<Note> forgery_in(const std::vector<Side>& sides, const Recipe& recipe,
                               const Assignment& assignment);

}  // namespace grader
