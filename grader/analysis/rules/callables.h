#pragma once

#include <clang/AST/Expr.h>

#include "analysis/graph/graph.h"

namespace grader {

/// Whether an argument is a function, a lambda or a function object, whoever wrote it.
bool is_callable(const clang::Expr& argument);

/// The student's functions that calling `callable` may run. It sees through std::ref, std::bind,
/// std::function and function pointers that are never assigned to. A generic lambda gives its instances, if
/// it has any.
Nodes functions_behind(const clang::Expr& callable, const Graph& graph);

/// The student's functions that a call may run directly.
Nodes functions_called_by(const clang::CallExpr& call, const Graph& graph);

/// Whether an assignment anywhere has the variable itself on its left.
bool is_reassigned(const clang::ValueDecl& variable, const Graph& graph);

}  // namespace grader
