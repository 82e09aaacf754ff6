#include <llvm/ADT/StringExtras.h>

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

}  // namespace

Breaches must_use(const Answer& answer, const RuleSetting& setting, const Unit& unit) {
    // Nobody can tell what a template calls until it is instantiated.
    if (llvm::any_of(answer.starts, [](const Node* start) { return start->decl->isTemplated(); })) return {};
    const auto defined =
        llvm::find_if(answer.parts, [](const Node* part) { return is_defined(*part->decl); });
    if (defined == answer.parts.end()) return {};

    // Nor what a helper does that is defined in another unit.
    const auto is_elsewhere = [](const Node* node) {
        return node->own && node->function() != nullptr && !is_defined(*node->decl);
    };
    if (unit.request.has_other_units && llvm::any_of(answer.charged.nodes(), is_elsewhere)) return {};

    std::vector<std::string> unused = setting.functions;
    llvm::erase_if(unused, [&](const std::string& name) { return reaches(answer, name, unit); });
    const std::string& asked = answer.question->function;
    std::vector<std::string> faults;
    std::vector<std::string> hints;
    if (!unused.empty()) {
        faults.push_back("never uses " + llvm::join(unused, " or "));
        hints.push_back("build on " + llvm::join(unused, " and "));
    }
    if (setting.recursion && !answer.charged.recurses()) {
        faults.emplace_back("does not use recursion");
        hints.push_back("have " + asked + ", or a helper, call itself on a smaller problem");
    }
    if (faults.empty()) return {};
    return {{(*defined)->decl->getLocation(), asked + " " + llvm::join(faults, ", and "),
             llvm::join(hints, "; ")}};
}

}  // namespace grader
