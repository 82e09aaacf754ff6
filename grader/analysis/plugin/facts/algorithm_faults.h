#pragma once

#include "analysis/plugin/facts/written.h"

namespace clang {
class Sema;
}

namespace grader {

struct WrittenCall {
    const clang::Expr* callee = nullptr;
    std::vector<const clang::Expr*> arguments;
};

/// Those whose arguments are known here.
std::vector<std::string> algorithm_names();

/// If the call is of a standard algorithm, and one of its arguments is not what that place needs, adds the
/// `fault` and its particulars, and returns true. `entered` is the instance that failed to compile, if one
/// did.
bool add_algorithm_fault(const WrittenCall& call, const clang::FunctionDecl* entered, clang::Sema& sema,
                         Places& places, Facts& facts);

}  // namespace grader
