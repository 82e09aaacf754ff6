#pragma once

#include <optional>
#include <string>

#include "analysis/graph/graph.h"

namespace grader {

/// A place where the student names a function that is not their own, or an object such as
/// std::ranges::sort that stands for one.
struct LibraryUse {
    std::string name;  ///< What it resolves to, however it was spelled: "std::ranges::sort".
    clang::SourceLocation where;
    bool is_member = false;
    bool is_from_c = false;

    /// "sort", for a free function of the standard library or of its inner workings. Otherwise empty.
    llvm::StringRef algorithm() const;

    /// Whether a scheme that lists `listed` means this. A name with no scope means it in any namespace.
    bool is(llvm::StringRef listed) const;
};

/// The use that this very expression is, if it is one.
std::optional<LibraryUse> library_use(const clang::Stmt& code, const Graph& graph);

/// The use that a call makes, if it makes one.
std::optional<LibraryUse> library_call(const clang::CallExpr& call, const Graph& graph);

}  // namespace grader
