#pragma once

#include "model/analysis.h"

namespace clang {
class ASTContext;
}

namespace grader {

/// Applies the style rules to a translation unit that compiled without error, and says what reaches what.
Analysis analyse(clang::ASTContext& context, const AnalysisRequest& request);

}  // namespace grader
