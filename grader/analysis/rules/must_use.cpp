

#include "analysis/graph/declarations.h"
#include "analysis/rules/library_use.h"
#include "analysis/rules/rules.h"

namespace grader {
namespace {

bool uses_from_library(const Node& node, const std::string& name, const Graph& graph) {
    return node.own && llvm::any_of(node.sites, [&](const Site* site) {
               const auto use = library_use(*site->code, graph);
               return use && !site->dormant && use->is(name);
           });
}

/// The name is another question's function, or else any function of the student's or of a library.
bool reaches(const Answer& answer, const std::string& name, const Unit& unit) {
    const auto other =
        llvm::find_if(unit.answers, [&](const Answer& it) { return it.question->function == name; });
    if (other != unit.answers.end()) {
        return llvm::any_of(answer.whole.nodes(), [&](const Node* node) {
            return node->own && other->origins.contains(&origin_of(*node->decl));
        });
    }
    return llvm::any_of(answer.charged.nodes(), [&](const Node* node) {
        return (node->own && is_tail_of(name, plain_name(*node->decl))) ||
               uses_from_library(*node, name, unit.graph);
    });
}

/// A pointer or an object may have been made in another unit, and a given source may call the student's code.
bool calls_unseen(const Answer& answer, const Unit& unit) {
    const auto is_indirect = [](const Node* node) {
        return node->own && (!node->pointer_calls.empty() || llvm::any_of(node->edges, [](const Edge& edge) {
                   return edge.use == Use::dispatch;
               }));
    };
    const auto is_elsewhere = [&](const Node* node) {
        return node->function() != nullptr && !is_defined(*node->decl) &&
               node->decl->getLocation().isValid() && !node->decl->isImplicit() &&
               !unit.graph.context().getSourceManager().isInSystemHeader(node->decl->getLocation());
    };
    const Nodes& nodes = answer.charged.nodes();
    if (answer.question->function.empty())
        return llvm::any_of(
            nodes, [&](const Node* node) { return is_indirect(node) || (!node->own && is_elsewhere(node)); });
    return llvm::any_of(nodes, is_indirect) &&
           llvm::any_of(nodes, [&](const Node* node) { return node->own && is_elsewhere(node); });
}

}  // namespace

Usage usage_of(const Answer& answer, const Unit& unit) {
    const RuleSetting* setting = must_use_among(answer.question->rules);
    if (setting == nullptr) return {};
    Usage usage{.recurses = setting->recursion && answer.charged.recurses(),
                .calls_unseen = calls_unseen(answer, unit)};
    for (const std::string& name : setting->functions) {
        if (reaches(answer, name, unit)) usage.used.insert(name);
    }
    return usage;
}

Breaches must_use(const Answer& answer, const RuleSetting& setting, const Unit& unit) {
    // Nobody can tell what a template calls until it is instantiated.
    if (unit.request.has_other_units ||
        llvm::any_of(answer.starts, [](const Node* start) { return start->decl->isTemplated(); }))
        return {};
    const auto defined =
        llvm::find_if(answer.parts, [](const Node* part) { return is_defined(*part->decl); });
    if (defined == answer.parts.end()) return {};
    const auto shortfall = shortfall_of(usage_of(answer, unit), setting, answer.question->function);
    if (!shortfall) return {};
    return {{(*defined)->decl->getLocation(), shortfall->message, shortfall->hint}};
}

}  // namespace grader
