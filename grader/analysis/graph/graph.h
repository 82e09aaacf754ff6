#pragma once

#include <clang/AST/ASTContext.h>
#include <clang/AST/DeclCXX.h>
#include <llvm/ADT/DenseMap.h>

#include <cstdint>
#include <deque>
#include <string>
#include <vector>

#include "analysis/student_code.h"

// What refers to what, by resolved declarations. The graph holds all of the student's code, and as much of
// the adapter and the libraries as that code leads to, since they can call back into it.

namespace grader {

struct Node;

enum class Use : std::uint8_t {
    direct,     ///< Calls a function, or needs a variable, a default value or a type.
    address,    ///< Names a function without calling it.
    dispatch,   ///< Calls a virtual function: the object decides what runs.
    construct,  ///< Makes an object of a class with virtual functions.
};

struct Edge {
    const Node* to = nullptr;
    Use use = Use::direct;
    clang::SourceLocation where;
};

/// One statement or expression that the rules may judge.
struct Site {
    const clang::Stmt* code = nullptr;
    const Node* node = nullptr;
    const Site* parent = nullptr;
    const clang::VarDecl* initialises = nullptr;
    bool dormant =
        false;  ///< It never runs: an operand of sizeof, say, or a discarded `if constexpr` branch.
};

struct Overrider {
    const Node* declared = nullptr;
    const Node* runs = nullptr;
};

/// A function, a variable with static storage, a default argument or member initialiser, an enumerator,
/// a type or a file-scope `asm`. Each specialisation of a template is a node of its own.
struct Node {
    const clang::Decl* decl = nullptr;  ///< The definition, if there is one.
    bool own = false;                   ///< It is the student's.
    const Node* enclosing = nullptr;    ///< For a lambda, where it is written.
    std::vector<Edge> edges;
    std::vector<const clang::Type*> pointer_calls;  ///< The signatures that it calls through a pointer.
    std::vector<Overrider> overriders;              ///< For a class, what each virtual function runs.
    std::vector<const Site*> sites;

    const clang::FunctionDecl* function() const { return llvm::dyn_cast<clang::FunctionDecl>(decl); }
    const clang::VarDecl* variable() const {
        return llvm::isa<clang::ParmVarDecl>(decl) ? nullptr : llvm::dyn_cast<clang::VarDecl>(decl);
    }
};

using Nodes = std::vector<const Node*>;

class Graph {
public:
    Graph(clang::ASTContext& context, const StudentCode& student);

    clang::ASTContext& context() const { return context_; }
    const StudentCode& student() const { return student_; }

    const std::deque<Node>& nodes() const { return nodes_; }
    /// The student's nodes, used or not.
    const Nodes& own() const { return own_; }
    /// The adapter's functions of these names.
    Nodes entries(const std::vector<std::string>& names) const;
    /// The code of a linked suite.
    Nodes suite() const;
    /// The student's code that runs without being called: initialisers of globals, above all.
    Nodes startup() const;

    /// The node of a declaration, which will be scanned before the graph is complete.
    Node& add(const clang::Decl& decl);
    /// Adds whatever code a declaration holds, at any depth.
    void add_all_in(const clang::Decl& decl);
    const Site& add_site(Node& node, Site site);

private:
    void add_file_scope(const clang::DeclContext& scope);
    void follow_symbols();

    clang::ASTContext& context_;
    const StudentCode& student_;
    std::deque<Node> nodes_;
    std::deque<Site> sites_;
    llvm::DenseMap<const clang::Decl*, Node*> by_decl_;
    Nodes own_;
    Nodes entries_;
};

}  // namespace grader
