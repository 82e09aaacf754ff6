#pragma once

#include <set>
#include <string>

#include "model/location.h"

namespace clang {
class ASTContext;
}

namespace grader {

/// One small fault: `length` bytes from `where` become `replacement`, in which @ stands for those bytes.
struct Mutation {
    Location where;
    unsigned length = 0;
    std::string replacement;
    bool is_of_result = false;  ///< It changes all that a return statement gives.

    auto operator<=>(const Mutation&) const = default;
};

/// Every fault that can be planted in the files beneath `folder`. Some of them may not compile.
std::set<Mutation> mutations_of(clang::ASTContext& context, const std::string& folder);

}  // namespace grader
