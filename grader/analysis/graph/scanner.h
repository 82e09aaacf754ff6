#pragma once

#include <clang/AST/ExprCXX.h>
#include <clang/AST/TypeLoc.h>

#include <vector>

#include "analysis/graph/graph.h"

namespace grader {

/// Reads the code of one node, and fills in its edges and sites. It keeps its own stack, because a long
/// expression is a deep tree.
class Scanner {
public:
    Scanner(Graph& graph, Node& node);

    void scan();

private:
    struct Step {
        Site site;
        bool is_callee = false;
    };

    // scan_declarations.cpp
    void scan_node();
    void scan_function(const clang::FunctionDecl& function);
    void scan_variable(const clang::VarDecl& variable);
    void scan_class(const clang::CXXRecordDecl& type);
    void scan_local(const clang::Decl& decl);
    void destroy(clang::QualType type, Use use = Use::direct);

    // scan_expressions.cpp
    void scan_step(const Step& step);
    /// Returns false if it has dealt with the children itself.
    bool scan_special(const clang::Stmt& code, bool is_callee);
    void scan_implicit_calls(const clang::Stmt& code);
    void scan_call(const clang::CallExpr& call);
    void scan_lambda(const clang::LambdaExpr& lambda);
    void refer_to(const clang::Decl& decl, bool is_callee, bool may_dispatch);
    void push(const clang::Stmt* code, bool dormant = false, const clang::VarDecl* initialises = nullptr);
    void link(const clang::Decl* decl, Use use = Use::direct);

    // scan_types.cpp: a type can hold code that runs in the compiler, as std::array<int, count()> does.
    void scan_written_types(const clang::Stmt& code);
    void scan_type(const clang::TypeSourceInfo* type);
    void scan_type(clang::TypeLoc type);
    void scan_qualifier(clang::NestedNameSpecifierLoc qualifier);
    void scan_argument(const clang::TemplateArgumentLoc& argument);
    void scan_default_arguments(const clang::TemplateDecl* generic);

    Graph& graph_;
    Node& node_;
    bool is_written_;  ///< Someone other than the compiler and the system's libraries wrote it.
    std::vector<Step> steps_;
    const Site* site_ = nullptr;  ///< Of the step being scanned, as are the next two.
    bool dormant_ = false;
    clang::SourceLocation where_;
};

}  // namespace grader
