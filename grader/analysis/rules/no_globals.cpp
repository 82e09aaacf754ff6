#include "analysis/graph/declarations.h"
#include "analysis/rules/rules.h"

namespace grader {
namespace {

/// A reference is as constant as what it refers to.
bool is_declared_constant(const clang::VarDecl& variable) {
    const clang::QualType type = variable.getType().getNonReferenceType();
    return variable.isConstexpr() || type.isConstant(variable.getASTContext()) || type->isFunctionType();
}

const char* kind_of_global(const clang::VarDecl& variable) {
    if (variable.getTLSKind() != clang::VarDecl::TLS_None) return "thread_local variable";
    if (variable.isStaticLocal()) return "static variable";
    return variable.isStaticDataMember() ? "static member" : "global variable";
}

}  // namespace

Breaches no_globals(const Node& node, const RuleSetting& /*setting*/, const Unit& /*unit*/) {
    const clang::VarDecl* variable = node.variable();
    if (!node.own || variable == nullptr || variable->isImplicit() || !variable->hasGlobalStorage() ||
        is_declared_constant(*variable)) {
        return {};
    }
    const bool points_to_constant =
        variable->getType()->isPointerType() && variable->getType()->getPointeeType().isConstQualified();
    return {{definition_of(origin_of(*variable)).getLocation(),
             std::string("non-const ") + kind_of_global(*variable) + " '" + variable_name(*variable) + "'",
             points_to_constant ? "the pointer itself can change: write const after the *, or use constexpr"
                                : "make it const, or make it a local variable and pass it to what needs it"}};
}

}  // namespace grader
