#include "analysis/plugin/facts/variable_uses.h"

#include "analysis/plugin/facts/written.h"

namespace grader {
namespace {

using Parents = llvm::DenseMap<const clang::Stmt*, const clang::Stmt*>;

std::string by_operator(const clang::CXXOperatorCallExpr& call) {
    const clang::OverloadedOperatorKind kind = call.getOperator();
    if (kind == clang::OO_Equal) return "=";
    if (call.isAssignmentOp() || kind == clang::OO_PlusPlus || kind == clang::OO_MinusMinus) return "update";
    if (kind == clang::OO_Arrow || (kind == clang::OO_Star && call.getNumArgs() == 1)) return "->";
    return kind == clang::OO_Subscript ? "[]" : "";
}

/// These take their arguments by a reference that is not const, but only to copy them.
bool only_copies(const clang::Stmt* user) {
    if (const auto* made = llvm::dyn_cast_or_null<clang::CXXConstructExpr>(user)) {
        const clang::CXXRecordDecl* type = made->getConstructor()->getParent();
        return type->isInStdNamespace() && type->getName() == "pair";
    }
    const auto* call = llvm::dyn_cast_or_null<clang::CallExpr>(user);
    const clang::FunctionDecl* callee = call != nullptr ? call->getDirectCallee() : nullptr;
    return callee != nullptr && callee->isInStdNamespace() &&
           llvm::is_contained({"make_pair", "make_tuple"}, callee->getNameAsString());
}

VariableUse use_at(const clang::DeclRefExpr& mention, const Parents& parents) {
    const clang::Expr* whole = &mention;
    bool is_only_read = mention.getType().isConstQualified();
    while (llvm::isa_and_nonnull<clang::ParenExpr, clang::ImplicitCastExpr>(parents.lookup(whole))) {
        whole = llvm::cast<clang::Expr>(parents.lookup(whole));
        const auto* cast = llvm::dyn_cast<clang::ImplicitCastExpr>(whole);
        is_only_read = is_only_read || whole->getType().isConstQualified() ||
                       (cast != nullptr && cast->getCastKind() == clang::CK_LValueToRValue);
    }
    const clang::Stmt* user = parents.lookup(whole);
    is_only_read = is_only_read || only_copies(user);
    std::string how;
    if (llvm::isa_and_nonnull<clang::LambdaExpr>(user) && !is_only_read) return {};
    if (llvm::isa_and_nonnull<clang::CXXDeleteExpr>(user)) how = "delete";
    if (const auto* member = llvm::dyn_cast_or_null<clang::MemberExpr>(user))
        how = member->isArrow() ? "->" : member->getMemberDecl()->getNameAsString();
    if (const auto* unary = llvm::dyn_cast_or_null<clang::UnaryOperator>(user)) {
        if (unary->isIncrementDecrementOp()) how = "update";
        if (unary->getOpcode() == clang::UO_Deref) how = "->";
    }
    if (const auto* binary = llvm::dyn_cast_or_null<clang::BinaryOperator>(user);
        binary != nullptr && binary->isAssignmentOp() && binary->getLHS() == whole)
        how = binary->isCompoundAssignmentOp() ? "update" : "=";
    if (const auto* call = llvm::dyn_cast_or_null<clang::CXXOperatorCallExpr>(user);
        call != nullptr && call->getArg(0) == whole)
        how = by_operator(*call);
    if (how.empty()) how = is_only_read ? "read" : "escapes";
    return {.mention = &mention, .how = how, .may_change = !is_only_read};
}

}  // namespace

std::vector<VariableUse> uses_of_variable(const clang::ValueDecl& variable, const clang::Stmt* code) {
    Parents parents;
    std::vector<VariableUse> uses;
    for_each_part(code, [&](const clang::Stmt& part) {
        for (const clang::Stmt* child : part.children()) {
            if (child != nullptr) parents[child] = &part;
        }
        const auto* mention = llvm::dyn_cast<clang::DeclRefExpr>(&part);
        if (mention == nullptr || mention->getDecl() != &variable ||
            mention->isNonOdrUse() == clang::NOUR_Unevaluated)
            return;
        if (VariableUse use = use_at(*mention, parents); use.mention != nullptr)
            uses.push_back(std::move(use));
    });
    return uses;
}

std::vector<const clang::VarDecl*> variables_in(const clang::Stmt* code) {
    std::vector<const clang::VarDecl*> variables;
    for_each_part(code, [&](const clang::Stmt& part) {
        const auto* mention = llvm::dyn_cast<clang::DeclRefExpr>(&part);
        const auto* variable =
            mention != nullptr ? llvm::dyn_cast<clang::VarDecl>(mention->getDecl()) : nullptr;
        if (variable != nullptr && !llvm::is_contained(variables, variable)) variables.push_back(variable);
    });
    return variables;
}

}  // namespace grader
