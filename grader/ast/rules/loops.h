#pragma once

#include <clang/AST/Stmt.h>

#include <optional>
#include <string>
#include <string_view>

namespace grader {

struct Loop {
    std::string_view kind;  ///< One of loop_kinds.
    clang::SourceLocation keyword;
    const clang::Stmt* body = nullptr;
};

/// The loop that this very statement is, if it is one.
std::optional<Loop> as_loop(const clang::Stmt& code);

/// The algorithm to try in place of repeating `body`, going by what the body does.
std::string algorithm_hint(const clang::Stmt* body);

}  // namespace grader
