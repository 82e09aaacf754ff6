#pragma once

#include <clang/AST/Type.h>

#include <optional>
#include <vector>

namespace clang {
class Sema;
}

// What an algorithm can do with a value of some type.

namespace grader {

struct CallShape {
    std::vector<clang::QualType> parameters;  ///< Dependent where one is `auto`.
    std::size_t required = 0;
    clang::QualType result;        ///< Null if it is not known.
    clang::SourceLocation lambda;  ///< Where it starts, if it is one.
};

bool is_container_type(clang::QualType type);
bool is_iterator_type(clang::QualType type);
bool has_random_access(clang::QualType iterator);
bool is_callable_type(clang::QualType type);

/// What the iterator reads, or what an inserter takes; const if it cannot be changed. Null if it is not
/// known.
clang::QualType element_through(clang::QualType iterator);

/// Nothing unless there is exactly one way to call it.
std::optional<CallShape> shape_of_callable(clang::QualType type);

/// True also if either type is not known.
bool converts_to(clang::QualType from, clang::QualType to, clang::SourceLocation place, clang::Sema& sema);

}  // namespace grader
