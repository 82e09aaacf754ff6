#pragma once

#include <clang/AST/ASTContext.h>
#include <llvm/ADT/DenseMap.h>

#include <vector>

#include "analysis/plugin/places.h"

namespace grader {

/// Numbers the student's functions, and puts a tripwire at the start of those that need one.
class Tripwires {
public:
    Tripwires(clang::ASTContext& context, Places& places, int first)
        : context_(context), places_(places), first_(first) {}

    int number_of(const clang::FunctionDecl& function);

    /// Clang emits a function that other files could call as soon as it is parsed, before anyone knows
    /// whether it needs a wire. So each of those in a top-level declaration gets one at once.
    void wire_early(clang::Decl& declaration);
    /// Takes the wires out of the tree, so that the rules see only what was written.
    void unwire_all();
    void wire(int number);

private:
    struct Wired {
        clang::FunctionDecl* function = nullptr;
        clang::CompoundStmt* written = nullptr;  ///< Its block without the wire, while it has one.
    };

    clang::Stmt* wire_statement(int number, clang::SourceLocation place);

    clang::ASTContext& context_;
    Places& places_;
    int first_;
    clang::FunctionDecl* callee_ = nullptr;
    std::vector<Wired> functions_;  ///< By number, from `first_`.
    llvm::DenseMap<const clang::FunctionDecl*, int> numbers_;
};

}  // namespace grader
