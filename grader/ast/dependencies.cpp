#include "ast/dependencies.h"

#include <clang/AST/Attr.h>

#include <set>
#include <tuple>

#include "ast/graph/declarations.h"

namespace grader {
namespace {

bool would_not_link(const Node& node) {
    if (!node.own || !has_symbol(*node.decl) || is_defined(*node.decl)) return false;
    const auto is_supplier = [](const Edge& edge) {
        return llvm::isa<clang::FileScopeAsmDecl>(edge.to->decl);
    };
    if (llvm::any_of(node.edges, is_supplier)) return false;
    const auto* latest = node.decl->getMostRecentDecl();
    if (latest->hasAttr<clang::AsmLabelAttr>() || latest->hasAttr<clang::AliasAttr>()) return false;
    if (const auto* function = node.function()) return !function->isExternC();
    // A constant whose value alone is read needs no definition.
    return !node.variable()->isExternC() && node.decl->isUsed();
}

/// An object needs every virtual function of its class, called or not.
Nodes needed_for(const Edge& edge) {
    if (edge.use != Use::construct) return {edge.to};
    Nodes needed;
    for (const Overrider& overrider : edge.to->overriders) needed.push_back(overrider.runs);
    return needed;
}

}  // namespace

std::vector<Location> definitions_in(const Reach& reach, const StudentCode& student) {
    std::set<Location> places;
    for (const Node* node : reach.nodes()) {
        if (!node->own || node->decl->isImplicit() || !is_defined(*node->decl)) continue;
        if (node->function() != nullptr || node->variable() != nullptr) {
            places.insert(student.locate(node->decl->getLocation()));
        }
    }
    return {places.begin(), places.end()};
}

std::vector<StartupCode> startup_code(const std::vector<Reach>& startup, const StudentCode& student) {
    std::vector<StartupCode> found;
    for (const Reach& reach : startup) {
        const Node& start = *reach.nodes().front();
        const auto* variable = start.variable();
        const bool runs = variable != nullptr ? variable->hasInit() && !variable->hasConstantInitialization()
                                              : start.function() != nullptr;
        if (runs)
            found.push_back({student.locate(start.decl->getLocation()), definitions_in(reach, student)});
    }
    return found;
}

std::vector<UndefinedUse> undefined_uses(const Graph& graph, const Nodes& entries) {
    if (llvm::none_of(graph.own(), [](const Node* node) { return would_not_link(*node); })) return {};
    const StudentCode& student = graph.student();
    std::set<std::tuple<Location, std::string, Location, std::string>> uses;
    for (const Node* user : llvm::concat<const Node* const>(graph.own(), entries)) {
        if (user->decl->isTemplated()) continue;
        for (const Edge& edge : first_own_from(*user)) {
            for (const Node* needed : needed_for(edge)) {
                if (!would_not_link(*needed)) continue;
                uses.emplace(student.locate(edge.where), user->own ? "" : user->function()->getNameAsString(),
                             student.locate(needed->decl->getLocation()), plain_name(*needed->decl));
            }
        }
    }
    std::vector<UndefinedUse> found;
    found.reserve(uses.size());
    for (const auto& [used, entry, declared, name] : uses) found.push_back({name, declared, used, entry});
    return found;
}

}  // namespace grader
