#pragma once

#include <clang/AST/Stmt.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/graph/graph.h"

namespace grader {

struct Loop {
    std::string_view kind;  ///< One of loop_kinds.
    clang::SourceLocation keyword;
    const clang::Stmt* body = nullptr;
};

/// The loop that this very statement is, if it is one. A `do` that cannot repeat is none.
std::optional<Loop> as_loop(const clang::Stmt& code, const Graph& graph);

/// `body` and all that it holds, short of what is inside lambdas.
std::vector<const clang::Stmt*> statements_in(const clang::Stmt* body);

/// The algorithm to try in place of repeating `body`, going by what the body does.
std::string algorithm_hint(const clang::Stmt* body);

}  // namespace grader
