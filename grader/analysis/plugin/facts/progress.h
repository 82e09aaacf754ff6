#pragma once

#include "analysis/plugin/facts/written.h"

// Why a recursion or a loop may never end.

namespace grader {

/// If the call is of the function that it stands in, adds NAME.progress, and NAME.changed if it has a
/// parameter to blame.
void add_recursion(const std::string& name, const clang::CallExpr& call, const clang::FunctionDecl& function,
                   Facts& facts);

/// If the code is a loop, and nothing in it can change the variables of its condition, adds them as
/// NAME.frozen.
void add_frozen_condition(const std::string& name, const clang::Stmt& code, Facts& facts);

}  // namespace grader
