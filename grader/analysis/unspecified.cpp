#include "analysis/unspecified.h"

#include <clang/AST/Attr.h>
#include <clang/AST/ExprCXX.h>
#include <clang/AST/RecursiveASTVisitor.h>

#include <map>
#include <set>

#include "analysis/graph/declarations.h"

namespace grader {
namespace {

bool always_leaves(const clang::Stmt* code) {
    if (const auto* block = llvm::dyn_cast_or_null<clang::CompoundStmt>(code))
        return llvm::any_of(block->body(), always_leaves);
    if (const auto* choice = llvm::dyn_cast_or_null<clang::IfStmt>(code)) {
        // Of an `if constexpr`, only the branch that is taken is left.
        if (choice->isConstexpr())
            return always_leaves(choice->getThen()) || always_leaves(choice->getElse());
        return always_leaves(choice->getThen()) && always_leaves(choice->getElse());
    }
    if (const auto* expression = llvm::dyn_cast_or_null<clang::Expr>(code))
        return llvm::isa<clang::CXXThrowExpr>(expression->IgnoreImplicit());
    return llvm::isa_and_nonnull<clang::ReturnStmt>(code);
}

bool may_return_nothing(const clang::FunctionDecl& function) {
    return !function.isMain() && !function.isDefaulted() && !function.getReturnType()->isVoidType() &&
           !always_leaves(function.getBody());
}

/// A global variable, such as std::cin, or a function of C's library, such as scanf.
bool is_outside_state(const clang::Decl& decl) {
    if (const auto* variable = llvm::dyn_cast<clang::VarDecl>(&decl))
        return variable->hasGlobalStorage() && !variable->getType().isConstQualified();
    const auto* function = llvm::dyn_cast<clang::FunctionDecl>(&decl);
    return function != nullptr && function->isExternC() && !function->isDefined() &&
           !function->hasAttr<clang::ConstAttr>() && !function->hasAttr<clang::PureAttr>() &&
           !plain_name(*function).starts_with("__");
}

using NamedByFunction = std::map<const clang::FunctionDecl*, std::set<const clang::Decl*>>;

void add_named_in(const clang::Stmt* code, std::set<const clang::Decl*>& named) {
    if (code == nullptr) return;
    if (const auto* use = llvm::dyn_cast<clang::DeclRefExpr>(code)) named.insert(use->getDecl());
    if (const auto* use = llvm::dyn_cast<clang::MemberExpr>(code)) named.insert(use->getMemberDecl());
    for (const clang::Stmt* child : code->children()) add_named_in(child, named);
}

/// Finds the student's functions, lambdas and instances of templates.
class FunctionFinder : public clang::RecursiveASTVisitor<FunctionFinder> {
public:
    explicit FunctionFinder(const StudentCode& student) : student_(student) {}

    NamedByFunction found;

    void search(const clang::DeclContext& scope) {
        for (clang::Decl* decl : scope.noload_decls()) {
            if (decl->isFromASTFile()) continue;
            if (llvm::isa<clang::NamespaceDecl, clang::LinkageSpecDecl>(decl)) {
                search(*llvm::cast<clang::DeclContext>(decl));
            } else if (student_.holds(decl->getLocation())) {
                TraverseDecl(decl);
            }
        }
    }

    // NOLINTBEGIN(readability-identifier-naming)
    static bool shouldVisitTemplateInstantiations() { return true; }

    bool VisitFunctionDecl(const clang::FunctionDecl* function) {
        if (function->doesThisDeclarationHaveABody() && function->getBody() != nullptr &&
            !function->isTemplated())
            add_named_in(function->getBody(), found[function]);
        return true;
    }

    bool VisitLambdaExpr(const clang::LambdaExpr* lambda) {
        return VisitFunctionDecl(lambda->getCallOperator());
    }
    // NOLINTEND(readability-identifier-naming)

private:
    const StudentCode& student_;
};

/// The variables of an expression. Null stands for all outside state.
struct Touched {
    std::set<const clang::Decl*> used;
    std::set<const clang::Decl*> changed;

    bool changes_any_of(const Touched& other) const {
        return llvm::any_of(changed, [&](const clang::Decl* each) { return other.used.contains(each); });
    }
};

class OrderSearch {
public:
    OrderSearch(const NamedByFunction& functions, const StudentCode& student) : student_(student) {
        const auto leads_outside = [&](const clang::Decl* named) { return reaches_outside(*named); };
        for (bool has_grown = true; has_grown;) {
            has_grown = false;
            for (const auto& [function, named] : functions) {
                if (llvm::any_of(named, leads_outside))
                    has_grown = impure_.insert(function->getCanonicalDecl()).second || has_grown;
            }
        }
    }

    bool finds_any_in(const clang::Stmt& body) {
        touched_by(&body);
        return has_found_;
    }

private:
    bool reaches_outside(const clang::Decl& decl) const {
        return is_outside_state(decl) || impure_.contains(decl.getCanonicalDecl());
    }

    static bool has_no_fixed_order(const clang::Stmt& code) {
        if (const auto* call = llvm::dyn_cast<clang::CXXOperatorCallExpr>(&code))
            return call->getOperator() != clang::OO_LessLess &&
                   call->getOperator() != clang::OO_GreaterGreater && !call->isAssignmentOp();
        if (const auto* binary = llvm::dyn_cast<clang::BinaryOperator>(&code))
            return !binary->isLogicalOp() && !binary->isCommaOp() &&
                   !(binary->isAssignmentOp() && llvm::isa<clang::DeclRefExpr>(binary->getLHS()));
        return llvm::isa<clang::CallExpr, clang::CXXConstructExpr, clang::ArraySubscriptExpr>(code);
    }

    static void add_change(const clang::Expr& target, Touched& touched) {
        const clang::Expr* named = target.IgnoreParenImpCasts();
        if (const auto* address = llvm::dyn_cast<clang::UnaryOperator>(named))
            named = address->getSubExpr()->IgnoreParenImpCasts();
        if (const auto* variable = llvm::dyn_cast<clang::DeclRefExpr>(named))
            touched.changed.insert(variable->getDecl());
    }

    void add_changes_by(const clang::CallExpr& call, Touched& touched) const {
        const clang::FunctionDecl* callee = call.getDirectCallee();
        if (callee == nullptr) return;
        if (reaches_outside(*callee)) {
            touched.used.insert(nullptr);
            touched.changed.insert(nullptr);
        }
        if (callee->isOverloadedOperator()) {
            const clang::OverloadedOperatorKind kind = callee->getOverloadedOperator();
            if (llvm::is_contained(
                    {clang::OO_PlusPlus, clang::OO_MinusMinus, clang::OO_PlusEqual, clang::OO_Equal}, kind) &&
                call.getNumArgs() > 0)
                add_change(*call.getArg(0), touched);
            return;
        }
        if (!is_students(*callee, student_)) return;
        if (const auto* member = llvm::dyn_cast<clang::CXXMemberCallExpr>(&call);
            member != nullptr && member->getMethodDecl() != nullptr && !member->getMethodDecl()->isConst())
            add_change(*member->getImplicitObjectArgument(), touched);
        for (unsigned index = 0; index < std::min(call.getNumArgs(), callee->getNumParams()); ++index) {
            const clang::QualType reached = callee->getParamDecl(index)->getType()->getPointeeType();
            if (!reached.isNull() && !reached.isConstQualified()) add_change(*call.getArg(index), touched);
        }
    }

    Touched touched_by(const clang::Stmt* code) {
        Touched all;
        if (code == nullptr || has_found_ || llvm::isa<clang::LambdaExpr>(code)) return all;
        for (const clang::Stmt* child : code->children()) {
            Touched part = touched_by(child);
            if (has_no_fixed_order(*code) && (part.changes_any_of(all) || all.changes_any_of(part)))
                has_found_ = true;
            all.used.merge(part.used);
            all.changed.merge(part.changed);
        }
        if (const auto* named = llvm::dyn_cast<clang::DeclRefExpr>(code);
            named != nullptr && llvm::isa<clang::VarDecl>(named->getDecl())) {
            all.used.insert(named->getDecl());
            if (is_outside_state(*named->getDecl())) all.used.insert(nullptr);
        }
        if (const auto* unary = llvm::dyn_cast<clang::UnaryOperator>(code);
            unary != nullptr && unary->isIncrementDecrementOp())
            add_change(*unary->getSubExpr(), all);
        if (const auto* binary = llvm::dyn_cast<clang::BinaryOperator>(code);
            binary != nullptr && binary->isAssignmentOp())
            add_change(*binary->getLHS(), all);
        if (const auto* call = llvm::dyn_cast<clang::CallExpr>(code)) add_changes_by(*call, all);
        return all;
    }

    const StudentCode& student_;
    std::set<const clang::Decl*> impure_;  ///< The student's functions that reach outside state.
    bool has_found_ = false;
};

}  // namespace

bool may_vary_by_compiler(const clang::ASTContext& context, const StudentCode& student) {
    FunctionFinder functions(student);
    functions.search(*context.getTranslationUnitDecl());
    OrderSearch order(functions.found, student);
    return llvm::any_of(llvm::make_first_range(functions.found), [&](const clang::FunctionDecl* function) {
        return may_return_nothing(*function) || order.finds_any_in(*function->getBody());
    });
}

}  // namespace grader
