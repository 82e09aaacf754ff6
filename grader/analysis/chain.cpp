#include "analysis/chain.h"

#include <llvm/ADT/StringExtras.h>

#include "analysis/graph/declarations.h"

namespace grader {
namespace {

/// Empty for code that has no name of its own to show.
std::string shown_name(const Node& node) {
    if (node.enclosing != nullptr) return shown_name(*node.enclosing);
    if (!node.own || node.decl->isImplicit() || is_part_of_lambda(*node.decl)) return {};
    if (llvm::isa<clang::ParmVarDecl>(node.decl)) {
        const auto* function = llvm::cast<clang::Decl>(node.decl->getDeclContext());
        return is_part_of_lambda(*function) ? "" : plain_name(*function);
    }
    return plain_name(*node.decl);
}

/// Whether the path ends in a value's initialiser, or in a lambda that the initialiser itself calls.
bool ends_in_initialiser(const Nodes& path) {
    const Node* outermost = path.back();
    while (outermost->enclosing != nullptr) outermost = outermost->enclosing;
    const bool is_value = outermost->variable() != nullptr ||
                          llvm::isa<clang::FieldDecl, clang::EnumConstantDecl>(outermost->decl);
    return is_value && llvm::is_contained(path, outermost);
}

}  // namespace

std::vector<std::string> names_along(const Nodes& path) {
    std::vector<std::string> names;
    for (const Node* node : path) {
        const std::string name = shown_name(*node);
        if (name.empty()) continue;
        // A lambda that is handed to a helper brings the path back to where the lambda was written.
        names.erase(llvm::find(names, name), names.end());
        names.push_back(name);
    }
    return names;
}

std::string end_of(const Nodes& path) {
    const std::string name = shown_name(*path.back());
    if (name.empty()) return is_part_of_lambda(*path.back()->decl) ? "a lambda" : "this file";
    return ends_in_initialiser(path) ? "the initialiser of " + name : name;
}

std::string way_along(const Nodes& path, const std::vector<std::string>& chain) {
    if (chain.size() < 2) return {};
    std::string told = ", which " + chain.front() + (ends_in_initialiser(path) ? " uses" : " calls");
    if (chain.size() > 2) told += " through " + llvm::join(chain.begin() + 1, chain.end() - 1, ", then ");
    return told;
}

std::string retold(const Nodes& path, const std::vector<std::string>& chain) {
    if (chain.size() == 1 && shown_name(*path.back()).empty()) return chain[0];
    return end_of(path) + way_along(path, chain);
}

}  // namespace grader
