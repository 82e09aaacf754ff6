#pragma once

#include "ast/rules/rules.h"

namespace grader {

/// Whether what the algorithm called at `call` writes through `output` goes to a temporary, or to a local
/// variable that nothing can read afterwards. The iterator that the algorithm returns is not looked at.
bool is_never_read(const clang::Expr& output, const Site& call, const Unit& unit);

}  // namespace grader
