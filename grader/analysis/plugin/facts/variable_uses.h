#pragma once

#include <clang/AST/Expr.h>

#include <string>
#include <vector>

namespace grader {

/// One mention of a variable.
struct VariableUse {
    const clang::DeclRefExpr* mention = nullptr;
    /// "read", "=", "update" as by ++, "->", "[]", "delete", the name of a member, or else "escapes".
    std::string how;
    bool may_change = false;
};

/// In the order in which they are written. Capturing it by reference is no use; what the lambda does is.
std::vector<VariableUse> uses_of_variable(const clang::ValueDecl& variable, const clang::Stmt* code);

/// The variables that the code names.
std::vector<const clang::VarDecl*> variables_in(const clang::Stmt* code);

}  // namespace grader
