#include "analysis/rules/loops.h"

#include <clang/AST/ExprCXX.h>
#include <clang/AST/StmtCXX.h>

#include <array>

#include "analysis/rules/storage.h"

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

void note_habit(const clang::Stmt& code, Habits& habits) {
    const std::string member = as_member_use(code).value_or(MemberUse{}).name;
    const auto* step = dyn_cast<clang::UnaryOperator>(&code);
    habits.tests |= isa<clang::IfStmt>(code);
    habits.leaves |= isa<clang::ReturnStmt, clang::BreakStmt>(code);
    habits.collects |= member.starts_with("push") || member.starts_with("emplace") || member == "insert";
    habits.counts |= step != nullptr && step->isIncrementOp();
    if (const auto* target = assigned_by(code)) {
        const auto* name = dyn_cast<clang::DeclRefExpr>(target->IgnoreParenImpCasts());
        const bool is_variable = name != nullptr && !name->getDecl()->getType()->isReferenceType();
        if (is_variable) {
            habits.updates = true;
        } else {
            habits.stores = true;
        }
    }
}

Habits habits_of(const clang::Stmt* body) {
    Habits habits;
    for (const clang::Stmt* code : statements_in(body)) note_habit(*code, habits);
    return habits;
}

/// It must be false both at run time and at compile time, which std::is_constant_evaluated tells apart.
bool folds_to_false(const clang::Expr& condition, const clang::ASTContext& context) {
    if (condition.isInstantiationDependent()) return false;
    return llvm::all_of(std::array{false, true}, [&](bool at_compile_time) {
        clang::Expr::EvalResult result;
        return condition.EvaluateAsInt(result, context, clang::Expr::SE_NoSideEffects, at_compile_time) &&
               result.Val.getInt().isZero();
    });
}

/// A template's condition is judged by its instances. With none, it is taken to repeat.
bool can_repeat(const clang::DoStmt& loop, const Graph& graph) {
    if (!loop.getCond()->isInstantiationDependent()) return !folds_to_false(*loop.getCond(), graph.context());
    bool has_instance = false;
    for (const Node* node : graph.own()) {
        if (node->decl->isTemplated()) continue;
        for (const Site* site : node->sites) {
            const auto* instance = dyn_cast<clang::DoStmt>(site->code);
            if (instance == nullptr || instance->getDoLoc() != loop.getDoLoc()) continue;
            if (!folds_to_false(*instance->getCond(), graph.context())) return true;
            has_instance = true;
        }
    }
    return !has_instance;
}

}  // namespace

std::vector<const clang::Stmt*> statements_in(const clang::Stmt* body) {
    std::vector<const clang::Stmt*> found;
    std::vector<const clang::Stmt*> waiting{body};
    while (!waiting.empty()) {
        const clang::Stmt* code = waiting.back();
        waiting.pop_back();
        if (code == nullptr || isa<clang::LambdaExpr>(code)) continue;
        found.push_back(code);
        waiting.insert(waiting.end(), code->child_begin(), code->child_end());
    }
    return found;
}

std::optional<Loop> as_loop(const clang::Stmt& code, const Graph& graph) {
    if (const auto* loop = dyn_cast<clang::ForStmt>(&code))
        return Loop{"for", loop->getForLoc(), loop->getBody()};
    if (const auto* loop = dyn_cast<clang::CXXForRangeStmt>(&code)) {
        return Loop{"range-for", loop->getForLoc(), loop->getBody()};
    }
    if (const auto* loop = dyn_cast<clang::WhileStmt>(&code)) {
        return Loop{"while", loop->getWhileLoc(), loop->getBody()};
    }
    if (const auto* loop = dyn_cast<clang::DoStmt>(&code); loop != nullptr && can_repeat(*loop, graph))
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
