#pragma once

#include <clang/AST/ExprCXX.h>

#include <optional>

#include "analysis/graph/graph.h"

// Where a write through an expression lands.

namespace grader {

/// A variable, or the object that `this` points to.
struct Storage {
    const clang::ValueDecl* variable = nullptr;  ///< Null for `this`.
    bool is_indirect = false;  ///< The write lands in something that it only points or refers to.

    bool operator==(const Storage&) const = default;
};

/// Whether a write is to an expression itself, or to what it leads to as a pointer, an iterator or a range.
enum class Access : bool { itself, contents };

/// Follows members, elements, iterators, and the local references and pointers of the same function.
std::optional<Storage> storage_of(const clang::Expr& target, Access access, const Graph& graph);

/// Whether an object of this type holds its own contents: a number, an array or a standard container.
bool owns_contents(clang::QualType type);

/// Whether a value of this type could lead to another object, through a pointer or a reference at any depth.
bool may_refer(clang::QualType type);

/// The object and the name in `object.name` or `object->name`, even in a template.
struct MemberUse {
    const clang::Expr* object = nullptr;
    std::string name;
    Access access = Access::itself;  ///< `contents` after an arrow.
};
std::optional<MemberUse> as_member_use(const clang::Stmt& code);

/// What `code` assigns to, if it is an assignment of any sort.
const clang::Expr* assigned_by(const clang::Stmt& code);

/// Without brackets, conversions, copies and std::move.
const clang::Expr& bare(const clang::Expr& value);

}  // namespace grader
