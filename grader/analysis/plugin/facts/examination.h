#pragma once

#include "analysis/plugin/facts/diagnostic_facts.h"
#include "analysis/plugin/facts/written.h"
#include "model/compilation.h"

namespace grader {

/// Adds to each error what only the finished AST shows: what a name that was not found may have meant, and
/// what is wrong with the arguments of a call.
void examine(const Written& written, clang::Sema& sema, const std::vector<ErrorSite>& sites,
             std::vector<Diagnostic>& errors);

}  // namespace grader
