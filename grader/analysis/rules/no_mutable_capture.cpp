#include <clang/AST/ExprCXX.h>

#include "analysis/rules/rules.h"

namespace grader {
namespace {

bool can_be_changed(const clang::ValueDecl& variable, const clang::Expr* captured) {
    const clang::ASTContext& context = variable.getASTContext();
    const clang::QualType type = variable.getType().getNonReferenceType();
    if (type.isConstant(context) || type->isFunctionType()) return false;
    // In a template, T& may yet turn out to refer to a constant.
    if (type->isDependentType() && variable.getType()->isReferenceType()) return false;
    // An outer lambda's own copy of a variable is constant, whatever the variable is.
    const bool is_outer_copy = captured != nullptr && !variable.isInitCapture() &&
                               !captured->getType().isNull() && captured->getType().isConstant(context);
    return !is_outer_copy;
}

}  // namespace

Breaches no_mutable_capture(const Site& site, const RuleSetting& /*setting*/, const Unit& unit) {
    const auto* lambda = llvm::dyn_cast<clang::LambdaExpr>(site.code);
    if (lambda == nullptr || !unit.graph.student().wrote(lambda->getBeginLoc())) return {};
    Breaches breaches;
    for (const auto& [capture, captured] : llvm::zip(lambda->captures(), lambda->capture_inits())) {
        if (capture.getCaptureKind() != clang::LCK_ByRef || !capture.capturesVariable()) continue;
        const clang::ValueDecl& variable = *capture.getCapturedVar();
        if (!can_be_changed(variable, captured)) continue;
        const std::string name = variable.getNameAsString();
        breaches.push_back({capture.getLocation(), "non-const '" + name + "' captured by reference",
                            "capture '" + name + "' by value or make it const, and return what changes"});
    }
    return breaches;
}

}  // namespace grader
