#pragma once

#include <clang/AST/ASTContext.h>

#include <string>
#include <vector>

#include "model/name_meaning.h"

namespace grader {

/// What the rules would take each name for in this translation unit, in the same order.
std::vector<NameMeaning> meanings_of(const std::vector<std::string>& names, clang::ASTContext& context);

}  // namespace grader
