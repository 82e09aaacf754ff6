#pragma once

#include <functional>

#include "analysis/inclusions.h"
#include "model/analysis.h"

namespace clang {
class ASTContext;
class FunctionDecl;
}  // namespace clang

namespace grader {

/// Gives a function the number of its tripwire.
using Numbering = std::function<int(const clang::FunctionDecl&)>;

/// Applies the style rules to a translation unit that compiled without error, and says what reaches what.
/// With no numbering, it lists no tripwires.
Analysis analyse(clang::ASTContext& context, const AnalysisRequest& request, const Numbering& number_of = {},
                 const Inclusions& inclusions = {});

}  // namespace grader
