#pragma once

#include "similarity/code/syntax.h"

// Makes Syntax, in one form where there are several ways to write the same thing.

namespace grader {

Syntax node_of(Syntax::Kind kind, std::string label, std::vector<Syntax> parts, Spot spot);

/// The parts of a node, moved and not copied as a list in braces would be.
template <typename... Nodes>
std::vector<Syntax> parts_of(Nodes... nodes) {
    std::vector<Syntax> parts;
    parts.reserve(sizeof...(nodes));
    (parts.push_back(std::move(nodes)), ...);
    return parts;
}

Syntax unary_form(std::string_view sign, Syntax operand, Spot spot, bool is_postfix = false);
Syntax binary_form(std::string_view sign, Syntax left, Syntax right);

/// An "if" or a "?". With two branches, a negative condition is turned round.
Syntax choice_form(Syntax::Kind kind, std::string label, Syntax condition, Syntax yes, Syntax no, Spot spot);

}  // namespace grader
