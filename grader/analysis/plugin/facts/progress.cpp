#include "analysis/plugin/facts/progress.h"

#include <clang/AST/StmtCXX.h>
#include <llvm/ADT/StringExtras.h>

#include "analysis/plugin/facts/variable_uses.h"

namespace grader {
namespace {

const clang::Expr* condition_of_loop(const clang::Stmt& code) {
    if (const auto* loop = llvm::dyn_cast<clang::WhileStmt>(&code)) return loop->getCond();
    if (const auto* loop = llvm::dyn_cast<clang::DoStmt>(&code)) return loop->getCond();
    const auto* loop = llvm::dyn_cast<clang::ForStmt>(&code);
    return loop != nullptr ? loop->getCond() : nullptr;
}

/// What decides whether some of the code runs. An algorithm's range decides whether its lambda does.
const clang::Stmt* decider_of(const clang::Stmt& code) {
    if (const auto* choice = llvm::dyn_cast<clang::IfStmt>(&code)) return choice->getCond();
    if (const auto* choice = llvm::dyn_cast<clang::SwitchStmt>(&code)) return choice->getCond();
    if (const auto* choice = llvm::dyn_cast<clang::ConditionalOperator>(&code)) return choice->getCond();
    if (const auto* loop = llvm::dyn_cast<clang::CXXForRangeStmt>(&code)) return loop->getRangeInit();
    if (const auto* both = llvm::dyn_cast<clang::BinaryOperator>(&code);
        both != nullptr && both->isLogicalOp())
        return both->getLHS();
    return condition_of_loop(code);
}

bool may_be_changed(const clang::VarDecl& variable, const clang::Stmt* code) {
    return llvm::any_of(uses_of_variable(variable, code), [](const VariableUse& use) {
        return use.may_change && !llvm::is_contained({"begin", "end", "back", "front"}, use.how);
    });
}

/// What the code assigns to, or steps with ++ or --. Null if it does neither.
const clang::Expr* target_of(const clang::Stmt& code) {
    if (const auto* store = llvm::dyn_cast<clang::BinaryOperator>(&code))
        return store->isAssignmentOp() ? store->getLHS() : nullptr;
    const auto* step = llvm::dyn_cast<clang::UnaryOperator>(&code);
    return step != nullptr && step->isIncrementDecrementOp() ? step->getSubExpr() : nullptr;
}

/// Whether the code writes to a global, or through a pointer or an index, where progress cannot be followed.
bool writes_out_of_sight(const clang::Stmt* code) {
    bool found = false;
    for_each_part(code, [&](const clang::Stmt& part) {
        const clang::Expr* target = target_of(part);
        if (target == nullptr) return;
        const auto* mention = llvm::dyn_cast<clang::DeclRefExpr>(target->IgnoreParens());
        const auto* variable =
            mention != nullptr ? llvm::dyn_cast<clang::VarDecl>(mention->getDecl()) : nullptr;
        if (variable == nullptr || !variable->hasLocalStorage()) found = true;
    });
    return found;
}

bool reads_through_pointer(const clang::Stmt& code) {
    if (const auto* member = llvm::dyn_cast<clang::MemberExpr>(&code)) return member->isArrow();
    if (const auto* unary = llvm::dyn_cast<clang::UnaryOperator>(&code))
        return unary->getOpcode() == clang::UO_Deref;
    return llvm::isa<clang::ArraySubscriptExpr>(code);
}

bool names_variable(const clang::Expr& code, const clang::VarDecl& variable) {
    const auto* mention = llvm::dyn_cast<clang::DeclRefExpr>(code.IgnoreUnlessSpelledInSource());
    return mention != nullptr && mention->getDecl() == &variable;
}

bool is_literal(const clang::Expr& code, unsigned value) {
    const auto* number = llvm::dyn_cast<clang::IntegerLiteral>(code.IgnoreParenImpCasts());
    return number != nullptr && number->getValue() == value;
}

/// How a number that is passed as `step` can miss every test of it. Empty if it need not.
std::string way_of_missing(const clang::ParmVarDecl& number, const clang::Expr& step,
                           const clang::Stmt* body) {
    const auto* sum = llvm::dyn_cast<clang::BinaryOperator>(step.IgnoreParenImpCasts());
    if (!number.getType()->isIntegerType() || sum == nullptr || !sum->isAdditiveOp() ||
        !names_variable(*sum->getLHS(), number))
        return "";
    int equalities = 0;
    int floors = 0;
    int others = 0;
    for_each_part(body, [&](const clang::Stmt& part) {
        const auto* test = llvm::dyn_cast<clang::BinaryOperator>(&part);
        if (test == nullptr || !test->isComparisonOp() || !llvm::is_contained(variables_in(test), &number))
            return;
        const bool is_with_zero = names_variable(*test->getLHS(), number) && is_literal(*test->getRHS(), 0);
        const bool is_floor = test->getOpcode() == clang::BO_LT || test->getOpcode() == clang::BO_LE;
        if (is_with_zero && test->isEqualityOp()) {
            ++equalities;
        } else if (is_with_zero && is_floor) {
            ++floors;
        } else {
            ++others;
        }
    });
    if (others > 0 || equalities + floors == 0) return "";
    if (sum->getOpcode() == clang::BO_Add) return "moves-away";
    return floors == 0 && !is_literal(*sum->getRHS(), 1) ? "overshoots" : "";
}

}  // namespace

void add_recursion(const std::string& name, const clang::CallExpr& call, const clang::FunctionDecl& function,
                   Facts& facts) {
    const clang::FunctionDecl* callee = call.getDirectCallee();
    if (callee == nullptr || callee->getCanonicalDecl() != function.getCanonicalDecl()) return;
    std::string& progress = facts.texts[name + ".progress"] = "unknown";
    facts.texts[name + ".function"] = function.getNameAsString();
    const auto* on_object = llvm::dyn_cast<clang::CXXMemberCallExpr>(&call);
    if (call.getNumArgs() != function.getNumParams() || llvm::isa<clang::CXXOperatorCallExpr>(call) ||
        (on_object != nullptr &&
         !llvm::isa<clang::CXXThisExpr>(on_object->getImplicitObjectArgument()->IgnoreParenImpCasts())))
        return;

    bool has_lambda = false;
    bool has_choice = false;
    std::vector<const clang::VarDecl*> tested;
    for_each_part(function, [&](const clang::Stmt& part) {
        has_lambda = has_lambda || llvm::isa<clang::LambdaExpr>(part);
        has_choice = has_choice || decider_of(part) != nullptr || llvm::isa<clang::CXXTryStmt>(part);
        llvm::append_range(tested, variables_in(decider_of(part)));
    });
    const bool tests_only_parameters = llvm::all_of(tested, llvm::IsaPred<clang::ParmVarDecl>);

    std::vector<const clang::ParmVarDecl*> changed;
    std::vector<std::string> names;
    for (const clang::ParmVarDecl* parameter : function.parameters()) {
        if (names_variable(*call.getArg(parameter->getFunctionScopeIndex()), *parameter) &&
            !may_be_changed(*parameter, function.getBody()))
            continue;
        changed.push_back(parameter);
        names.push_back("`" + parameter->getNameAsString() + "`");
    }
    if (!changed.empty()) facts.texts[name + ".changed"] = llvm::join(names, " and ");
    const auto is_tested = [&](const clang::VarDecl* parameter) {
        return llvm::is_contained(tested, parameter);
    };
    if (!has_choice && !has_lambda) {
        progress = "unconditional";
    } else if (changed.empty()) {
        // A member function may make its progress in its object.
        const bool may_change_object = on_object != nullptr && !on_object->getMethodDecl()->isConst();
        if (!may_change_object && !writes_out_of_sight(function.getBody())) progress = "none";
    } else if (!has_lambda && on_object == nullptr && tests_only_parameters &&
               llvm::none_of(changed, is_tested)) {
        progress = "untested";
    } else if (changed.size() == 1) {
        const std::string way = way_of_missing(*changed[0], *call.getArg(changed[0]->getFunctionScopeIndex()),
                                               function.getBody());
        if (!way.empty()) progress = way;
    }
}

void add_frozen_condition(const std::string& name, const clang::Stmt& code, Facts& facts) {
    const clang::Expr* condition = condition_of_loop(code);
    const auto* loop = llvm::dyn_cast<clang::WhileStmt>(&code);
    if (condition == nullptr || (loop != nullptr && loop->getConditionVariable() != nullptr)) return;
    const bool may_change_memory = writes_out_of_sight(&code);
    bool depends_on_more = false;
    for_each_part(condition, [&](const clang::Stmt& part) {
        const auto* call = llvm::dyn_cast<clang::CallExpr>(&part);
        const clang::FunctionDecl* callee = call != nullptr ? call->getDirectCallee() : nullptr;
        const bool is_plain =
            callee != nullptr &&
            callee->getASTContext().getSourceManager().isInSystemHeader(callee->getLocation()) &&
            (callee->isOverloadedOperator() || callee->isCXXClassMember());
        if (llvm::isa<clang::CXXThisExpr>(part) || (call != nullptr && !is_plain)) depends_on_more = true;
        if (may_change_memory && reads_through_pointer(part)) depends_on_more = true;
    });
    const auto* counted = llvm::dyn_cast<clang::ForStmt>(&code);
    std::vector<std::string> names;
    for (const clang::VarDecl* variable : variables_in(condition)) {
        const bool changes = counted == nullptr ? may_be_changed(*variable, &code)
                                                : may_be_changed(*variable, condition) ||
                                                      may_be_changed(*variable, counted->getInc()) ||
                                                      may_be_changed(*variable, counted->getBody());
        if (depends_on_more || changes || !variable->hasLocalStorage()) return;
        names.push_back("`" + variable->getNameAsString() + "`");
    }
    if (!names.empty()) facts.texts[name + ".frozen"] = llvm::join(names, " or ");
}

}  // namespace grader
