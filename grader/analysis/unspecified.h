#pragma once

#include <clang/AST/ASTContext.h>

#include "analysis/student_code.h"

namespace grader {

/// Whether the student's code may do what GCC and Clang each do in their own way: evaluate two operands of
/// which one changes what the other uses, or reach the end of a function that should return a value.
bool may_vary_by_compiler(const clang::ASTContext& context, const StudentCode& student);

}  // namespace grader
