#include "analysis/rules/discarded.h"

#include <clang/AST/ExprCXX.h>
#include <clang/AST/StmtCXX.h>

#include "analysis/clang_versions.h"
#include "analysis/graph/declarations.h"

namespace grader {

using llvm::dyn_cast;
using llvm::isa;

namespace {

struct Store {
    const clang::Expr* target = nullptr;
    const clang::Expr* value = nullptr;
};

Store as_assignment(const clang::Stmt& code) {
    const auto* plain = dyn_cast<clang::BinaryOperator>(&code);
    if (plain != nullptr && plain->isAssignmentOp()) return {plain->getLHS(), plain->getRHS()};
    const auto* call = dyn_cast<clang::CXXOperatorCallExpr>(&code);
    if (call != nullptr && call->getOperator() == clang::OO_Equal) return {call->getArg(0), call->getArg(1)};
    return {};
}

bool does_nothing(const clang::Stmt* code) {
    const auto* block = llvm::dyn_cast_or_null<clang::CompoundStmt>(code);
    return code == nullptr || isa<clang::NullStmt>(code) || (block != nullptr && block->body_empty());
}

/// Whether a statement uses the value of `child`.
bool needs_value(const Site& statement, const clang::Stmt* child) {
    const clang::Stmt* code = statement.code;
    if (const auto* branch = dyn_cast<clang::IfStmt>(code)) {
        return child == branch->getCond() &&
               !(does_nothing(branch->getThen()) && does_nothing(branch->getElse()));
    }
    if (const auto* loop = dyn_cast<clang::ForStmt>(code)) return child == loop->getCond();
    if (const auto* loop = dyn_cast<clang::WhileStmt>(code)) return child == loop->getCond();
    if (const auto* loop = dyn_cast<clang::DoStmt>(code)) return child == loop->getCond();
    if (const auto* choice = dyn_cast<clang::SwitchStmt>(code)) return child == choice->getCond();
    if (const auto* label = dyn_cast<clang::SwitchCase>(code)) return child != label->getSubStmt();
    if (const auto* block = dyn_cast<clang::CompoundStmt>(code)) {
        return statement.parent != nullptr && isa<clang::StmtExpr>(statement.parent->code) &&
               child == result_of(*block);
    }
    return !isa<clang::CXXForRangeStmt, clang::LabelStmt, clang::AttributedStmt>(code);
}

/// Whether all that `outer` does with the value of `child` is to work out its own.
bool passes_value_on(const clang::Stmt& outer, const clang::Stmt* child) {
    if (const auto* binary = dyn_cast<clang::BinaryOperator>(&outer)) {
        return !binary->isAssignmentOp() && !(binary->isLogicalOp() && child == binary->getLHS());
    }
    if (const auto* choice = dyn_cast<clang::ConditionalOperator>(&outer)) return child != choice->getCond();
    if (const auto* unary = dyn_cast<clang::UnaryOperator>(&outer)) return !unary->isIncrementDecrementOp();
    if (const auto* call = dyn_cast<clang::CXXOperatorCallExpr>(&outer)) return call->isComparisonOp();
    if (const auto* copy = dyn_cast<clang::CXXConstructExpr>(&outer)) {
        return copy->getConstructor()->isCopyOrMoveConstructor();
    }
    if (const auto* member = dyn_cast<clang::MemberExpr>(&outer))
        return isa<clang::FieldDecl>(member->getMemberDecl());
    return isa<clang::ParenExpr, clang::CastExpr, clang::FullExpr, clang::MaterializeTemporaryExpr,
               clang::CXXBindTemporaryExpr, clang::CXXRewrittenBinaryOperator, clang::InitListExpr>(outer);
}

/// The outermost expression whose value comes only from `site`'s, or null if that value is dropped.
const Site* destination_of(const Site& site) {
    const Site* at = &site;
    for (; at->initialises == nullptr && at->parent != nullptr; at = at->parent) {
        const clang::Stmt& outer = *at->parent->code;
        if (!isa<clang::Expr>(outer)) return needs_value(*at->parent, at->code) ? at : nullptr;
        const auto* cast = dyn_cast<clang::CastExpr>(&outer);
        const auto* binary = dyn_cast<clang::BinaryOperator>(&outer);
        if (cast != nullptr && cast->getType()->isVoidType()) return nullptr;
        if (binary != nullptr && binary->isCommaOp() && at->code == binary->getLHS()) return nullptr;
        if (!passes_value_on(outer, at->code)) break;
    }
    return at;
}

const clang::ValueDecl* named_by(const clang::Stmt* code) {
    const auto* name = llvm::dyn_cast_or_null<clang::DeclRefExpr>(code);
    return name != nullptr ? name->getDecl() : nullptr;
}

/// The variable that receives the value, by initialisation or by an assignment that stands alone.
const clang::ValueDecl* receiver_of(const Site& value) {
    if (value.initialises != nullptr || value.parent == nullptr) return value.initialises;
    const Store assignment = as_assignment(*value.parent->code);
    if (assignment.value != value.code || destination_of(*value.parent) != nullptr) return nullptr;
    return named_by(assignment.target->IgnoreParenImpCasts());
}

bool is_std_ignore(const clang::ValueDecl* variable) {
    return variable != nullptr && variable->isInStdNamespace() && plain_name(*variable) == "std::ignore";
}

bool reads(const Site& site, const clang::VarDecl& variable) {
    const auto* named = named_by(site.code);
    const auto* binding = llvm::dyn_cast_or_null<clang::BindingDecl>(named);
    // The compiler's own taking apart of a structured binding is no use of it.
    if (binding != nullptr ? binding->getDecomposedDecl() != &variable
                           : named != &variable || isa<clang::DecompositionDecl>(variable)) {
        return false;
    }
    const Site* destination = destination_of(site);
    if (destination == nullptr || is_std_ignore(receiver_of(*destination))) return false;
    const bool is_overwritten = site.parent != nullptr &&
                                as_assignment(*site.parent->code).target == site.code &&
                                destination_of(*site.parent) == nullptr;
    return !is_overwritten || variable.getType()->isReferenceType();
}

bool is_discarded_within(const Site& site, const Unit& unit, int helpers_left);

/// Whether a helper is called, and only ever for something other than its result.
bool is_result_ignored(const Node& helper, const Unit& unit, int helpers_left) {
    const auto is_answer = [&](const Answer& answer) { return llvm::is_contained(answer.parts, &helper); };
    if (helpers_left == 0 || llvm::any_of(unit.answers, is_answer)) return false;
    bool is_called = false;
    for (const Node* node : unit.graph.own()) {
        for (const Site* site : node->sites) {
            const auto* call = dyn_cast<clang::CallExpr>(site->code);
            if (call == nullptr || !clang::declaresSameEntity(call->getDirectCallee(), helper.decl)) continue;
            if (!is_discarded_within(*site, unit, helpers_left - 1)) return false;
            is_called = true;
        }
    }
    return is_called;
}

bool is_discarded_within(const Site& site, const Unit& unit, int helpers_left) {
    const Site* destination = destination_of(site);
    if (destination == nullptr) return true;
    if (destination->parent != nullptr && isa<clang::ReturnStmt>(destination->parent->code)) {
        return is_result_ignored(*site.node, unit, helpers_left);
    }
    const auto* receiver = receiver_of(*destination);
    if (is_std_ignore(receiver)) return true;
    const auto* variable = llvm::dyn_cast_or_null<clang::VarDecl>(receiver);
    if (variable == nullptr || !variable->hasLocalStorage() || variable->isImplicit()) return false;
    // Assigning through a reference changes something else.
    if (variable != destination->initialises && variable->getType()->isReferenceType()) return false;
    return llvm::none_of(unit.graph.own(), [&](const Node* node) {
        return llvm::any_of(node->sites, [&](const Site* use) { return reads(*use, *variable); });
    });
}

}  // namespace

bool is_discarded(const Site& site, const Unit& unit) {
    constexpr int deepest_helpers = 3;
    return is_discarded_within(site, unit, deepest_helpers);
}

}  // namespace grader
