#include "analysis/dependencies.h"

#include <clang/AST/Attr.h>

#include <algorithm>
#include <array>
#include <set>
#include <tuple>

#include "analysis/graph/declarations.h"

namespace grader {
namespace {

/// Whether every worker has it: the C++ library's and the harness's.
bool is_supplied(const clang::Decl& decl) {
    const std::string name = plain_name(decl);
    return decl.isFromASTFile() ||
           llvm::any_of(std::array{"std::", "__", "harness::", "operator new", "operator delete"},
                        [&](const char* start) { return name.starts_with(start); });
}

bool would_not_link(const Node& node) {
    if (!has_symbol(*node.decl) || is_defined(*node.decl) || (!node.own && is_supplied(*node.decl)))
        return false;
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

/// Whether it is a class whose table of virtual functions is emitted although no object is made.
bool has_table_here(const Node& node) {
    const auto* type = llvm::dyn_cast<clang::CXXRecordDecl>(node.decl);
    if (type == nullptr || node.overriders.empty()) return false;
    const auto* key = type->getASTContext().getCurrentKeyFunction(type);
    return key != nullptr && key->hasBody();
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

std::vector<std::string> needs_of(const Reach& reach) {
    std::vector<std::string> needs;
    for (const Node* node : reach.nodes()) {
        if (has_symbol(*node->decl) && !is_defined(*node->decl) && !is_supplied(*node->decl))
            needs.push_back(usr_of(*node->decl));
    }
    return needs;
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
    if (llvm::none_of(graph.nodes(), would_not_link)) return {};
    const StudentCode& student = graph.student();
    std::set<UndefinedUse> uses;
    for (const Node* user : llvm::concat<const Node* const>(graph.own(), entries)) {
        if (user->decl->isTemplated()) continue;
        std::vector<Edge> edges =
            first_from(*user, [](const Node& node) { return node.own || would_not_link(node); });
        if (has_table_here(*user)) edges.push_back({user, Use::construct, user->decl->getLocation()});
        for (const Edge& edge : edges) {
            for (const Node* needed : needed_for(edge)) {
                if (!would_not_link(*needed) || (edge.to == user && needed->own)) continue;
                const clang::SourceLocation declared = needed->decl->getLocation();
                uses.insert({plain_name(*needed->decl), student.locate(declared), student.locate(edge.where),
                             user->own ? "" : user->function()->getNameAsString(),
                             !needed->own && graph.context().getSourceManager().isInSystemHeader(declared)});
            }
        }
    }
    std::vector<UndefinedUse> found(uses.begin(), uses.end());
    std::ranges::stable_sort(found, {}, &UndefinedUse::used);
    return found;
}

}  // namespace grader
