#pragma once

#include <clang/AST/ASTContext.h>
#include <clang/AST/ExprCXX.h>

#include <string>
#include <vector>

#include "analysis/plugin/places.h"
#include "model/sighting.h"

namespace grader {

/// All that is written in the student's files and the given ones, with each instance of their templates.
/// Unlike the graph, it can be made from an AST that was recovered from errors.
class Written {
public:
    Written(clang::ASTContext& context, Places& places);

    clang::ASTContext& context() const { return context_; }
    Places& places() const { return places_; }

    /// Those at file scope.
    const std::vector<clang::Decl*>& outermost() const { return outermost_; }
    /// At any depth: members, parameters and local variables too.
    const std::vector<const clang::NamedDecl*>& declarations() const { return declarations_; }
    /// Those that have a body, less lambdas, which count as part of the function that they are in.
    const std::vector<const clang::FunctionDecl*>& functions() const { return functions_; }

    /// Null if the place is in no function.
    const clang::FunctionDecl* function_at(const Location& place) const;

private:
    void add(const clang::Decl& declaration);

    clang::ASTContext& context_;
    Places& places_;
    std::vector<clang::Decl*> outermost_;
    std::vector<const clang::NamedDecl*> declarations_;
    std::vector<const clang::FunctionDecl*> functions_;
};

/// Visits the code and all beneath it, with each instance of a generic lambda.
void for_each_part(const clang::Stmt* code, llvm::function_ref<void(const clang::Stmt&)> visit);
/// The same for a function's body and its member initialisers.
void for_each_part(const clang::FunctionDecl& function, llvm::function_ref<void(const clang::Stmt&)> visit);

/// Without aliases, so that a catalogue's entry knows what to expect.
std::string spelling_of(clang::QualType type);

/// Adds the code's text and place under that name, if it may be quoted.
void add_code(Facts& facts, const std::string& name, clang::SourceRange code, Places& places);

}  // namespace grader
