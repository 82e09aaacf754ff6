#pragma once

#include <vector>

#include "analysis/graph/graph.h"
#include "analysis/rules/type_parts.h"

namespace grader {

/// A place that declares, makes or names something of some type.
struct TypeUse {
    clang::SourceLocation where;
    TypeParts parts;
    bool is_written = true;  ///< Otherwise it is the type of an expression.
    bool dormant = false;
};

/// In a node's signature, its variables and its expressions.
std::vector<TypeUse> type_uses_in(const Node& node);

/// In the bases and the non-static data members of a class.
std::vector<TypeUse> type_uses_in_layout(const clang::CXXRecordDecl& type);

}  // namespace grader
