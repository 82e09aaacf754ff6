#include "ast/rules/loops.h"

#include <clang/AST/ExprCXX.h>
#include <clang/AST/StmtCXX.h>

#include <vector>

namespace grader {

using llvm::dyn_cast;
using llvm::isa;

namespace {

struct Habits {
    bool tests = false;
    bool leaves = false;
    bool collects = false;
    bool counts = false;
    bool stores = false;   ///< Assigns to an element.
    bool updates = false;  ///< Assigns to a variable.
};

std::string member_named_by(const clang::Stmt& code) {
    if (const auto* member = dyn_cast<clang::MemberExpr>(&code))
        return member->getMemberNameInfo().getAsString();
    const auto* dependent = dyn_cast<clang::CXXDependentScopeMemberExpr>(&code);
    return dependent != nullptr ? dependent->getMember().getAsString() : "";
}

const clang::Expr* assigned_by(const clang::Stmt& code) {
    const auto* plain = dyn_cast<clang::BinaryOperator>(&code);
    if (plain != nullptr && plain->isAssignmentOp()) return plain->getLHS();
    const auto* overloaded = dyn_cast<clang::CXXOperatorCallExpr>(&code);
    return overloaded != nullptr && overloaded->isAssignmentOp() ? overloaded->getArg(0) : nullptr;
}

void note_habit(const clang::Stmt& code, Habits& habits) {
    const std::string member = member_named_by(code);
    const auto* step = dyn_cast<clang::UnaryOperator>(&code);
    habits.tests |= isa<clang::IfStmt>(code);
    habits.leaves |= isa<clang::ReturnStmt, clang::BreakStmt>(code);
    habits.collects |= member.starts_with("push") || member.starts_with("emplace") || member == "insert";
    habits.counts |= step != nullptr && step->isIncrementOp();
    if (const auto* target = assigned_by(code)) {
        const auto* name = dyn_cast<clang::DeclRefExpr>(target->IgnoreParenImpCasts());
        const bool is_variable = name != nullptr && !name->getDecl()->getType()->isReferenceType();
        (is_variable ? habits.updates : habits.stores) = true;
    }
}

Habits habits_of(const clang::Stmt* body) {
    Habits habits;
    std::vector<const clang::Stmt*> waiting{body};
    while (!waiting.empty()) {
        const clang::Stmt* code = waiting.back();
        waiting.pop_back();
        if (code == nullptr || isa<clang::LambdaExpr>(code)) continue;
        note_habit(*code, habits);
        waiting.insert(waiting.end(), code->child_begin(), code->child_end());
    }
    return habits;
}

}  // namespace

std::optional<Loop> as_loop(const clang::Stmt& code) {
    if (const auto* loop = dyn_cast<clang::ForStmt>(&code))
        return Loop{"for", loop->getForLoc(), loop->getBody()};
    if (const auto* loop = dyn_cast<clang::CXXForRangeStmt>(&code)) {
        return Loop{"range-for", loop->getForLoc(), loop->getBody()};
    }
    if (const auto* loop = dyn_cast<clang::WhileStmt>(&code)) {
        return Loop{"while", loop->getWhileLoc(), loop->getBody()};
    }
    if (const auto* loop = dyn_cast<clang::DoStmt>(&code))
        return Loop{"do", loop->getDoLoc(), loop->getBody()};
    return std::nullopt;
}

std::string algorithm_hint(const clang::Stmt* body) {
    const Habits habits = habits_of(body);
    if (habits.tests && habits.leaves) {
        return "std::find_if finds the first element that passes a test, and std::any_of says if there is "
               "one";
    }
    if (habits.tests && habits.collects) return "std::copy_if keeps the elements that pass a test";
    if (habits.collects || habits.stores) return "std::transform makes a new element from each old one";
    if (habits.updates) return "std::accumulate carries a running value through a range";
    if (habits.tests && habits.counts) return "std::count_if counts the elements that pass a test";
    return "use recursion, or an algorithm such as std::transform, std::copy_if or std::accumulate";
}

}  // namespace grader
