#include <clang/AST/ExprCXX.h>

#include "analysis/rules/library_use.h"
#include "analysis/rules/loops.h"
#include "analysis/rules/rules.h"

namespace grader {
namespace {

/// The body of the lambda that is written in the call around `callee`, or null.
const clang::Stmt* action_passed_to(const Site& callee) {
    const Site* around = callee.parent;
    while (around != nullptr && !llvm::isa<clang::CallExpr>(around->code)) around = around->parent;
    if (around == nullptr) return nullptr;
    for (const auto* argument : llvm::cast<clang::CallExpr>(around->code)->arguments()) {
        const auto* lambda = llvm::dyn_cast<clang::LambdaExpr>(argument->IgnoreUnlessSpelledInSource());
        if (lambda != nullptr) return lambda->getBody();
    }
    return nullptr;
}

}  // namespace

Breaches no_for_each(const Site& site, const RuleSetting& /*setting*/, const Unit& unit) {
    const auto use = library_use(*site.code, unit.graph);
    if (!use || (use->algorithm() != "for_each" && use->algorithm() != "for_each_n")) return {};
    if (!unit.graph.student().holds(use->where)) return {};
    return {{use->where, use->name, algorithm_hint(action_passed_to(site))}};
}

}  // namespace grader
