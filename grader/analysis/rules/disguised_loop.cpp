#include <clang/AST/ExprCXX.h>

#include "analysis/rules/algorithms.h"
#include "analysis/rules/callables.h"
#include "analysis/rules/discarded.h"
#include "analysis/rules/loops.h"
#include "analysis/rules/rules.h"
#include "analysis/rules/same_result.h"
#include "analysis/rules/side_effects.h"
#include "analysis/rules/unread_output.h"

// Output that goes through a parameter, or to a member or a global, is taken to be read. In a fold, a scan or
// a transform, a callable that returns an argument unchanged counts as one that returns a constant. for_each
// is left to no-for-each, unless that rule is off or has a milder effect.

namespace grader {
namespace {

constexpr llvm::StringLiteral disguise_warning =
    "an algorithm run only for its side effects is a loop in disguise: ";

bool holds_students_work(const clang::Stmt* body, const StudentCode& student) {
    return llvm::any_of(statements_in(body), [&](const clang::Stmt* code) {
        const auto* expression = llvm::dyn_cast<clang::Expr>(code);
        return llvm::isa<clang::CompoundStmt, clang::CallExpr, clang::BinaryOperator>(code) &&
               student.wrote(expression != nullptr ? expression->getExprLoc() : code->getBeginLoc());
    });
}

/// A library's macro, such as LIST_FOREACH, supplies the loop, and the student supplies what it repeats.
bool is_borrowed(const Loop& loop, const StudentCode& student) {
    return !student.wrote(loop.keyword) && student.holds(loop.keyword) &&
           holds_students_work(loop.body, student);
}

bool has_side_effects(const AlgorithmCall& algorithm, const Graph& graph) {
    return llvm::any_of(algorithm.callables, [&](const clang::Expr* callable) {
        return llvm::any_of(functions_behind(*callable, graph), [&](const Node* body) {
            return outer_change(*callable, *body, graph).has_value();
        });
    });
}

/// A copy, a fill or a sort that nobody looks at is dead code, and stands for no loop.
bool could_stand_for_a_loop(const AlgorithmCall& algorithm, const Graph& graph) {
    if (algorithm.purpose == Purpose::rearranges) return has_side_effects(algorithm, graph);
    return algorithm.computes_values || algorithm.reads_computed_view || !algorithm.callables.empty();
}

/// "changes 'sum' and returns nothing", if every body of the callable is there only for such a change.
std::optional<std::string> loop_body_in(const clang::Expr& callable, const AlgorithmCall& algorithm,
                                        const Graph& graph) {
    std::optional<std::string> account;
    for (const Node* body : functions_behind(callable, graph)) {
        const SameResult result = same_result_of(*body, graph);
        // A predicate or a projection that hands its argument on still decides the answer.
        if (result == SameResult::varies || (result == SameResult::argument && !algorithm.computes_values))
            return std::nullopt;
        const auto changed = outer_change(callable, *body, graph);
        if (!changed) return std::nullopt;
        std::string returns = "returns its argument unchanged";
        if (result == SameResult::nothing) returns = "returns nothing";
        if (result == SameResult::constant) returns = "always returns the same value";
        account = "changes " + *changed + " and " + returns;
    }
    return account;
}

}  // namespace

Breaches disguised_loop(const Site& site, const RuleSetting& setting, const Unit& unit) {
    const StudentCode& student = unit.graph.student();
    if (const auto loop = as_loop(*site.code, unit.graph); loop && is_borrowed(*loop, student)) {
        return {{loop->keyword, "a library's loop around your own code", algorithm_hint(loop->body)}};
    }
    const auto algorithm = as_algorithm_call(*site.code, unit.graph);
    if (!algorithm) return {};
    const LibraryUse& use = algorithm->use;
    if (!student.holds(use.where) || llvm::is_contained(setting.allow, use.algorithm())) return {};

    const auto found = [&](const std::string& what, const char* advice) {
        return Breaches{{use.where, what, disguise_warning.str() + advice}};
    };
    if (algorithm->purpose == Purpose::answers && is_discarded(site, unit)) {
        return found("result of " + use.name + " thrown away",
                     "return the new value from the lambda, and use the result");
    }
    if (could_stand_for_a_loop(*algorithm, unit.graph) && is_output_unread(*algorithm, site, unit)) {
        return found(
            "output of " + use.name + " never read",
            "use what it writes, or carry the running values through std::accumulate and use its result");
    }
    for (const clang::Expr* callable : algorithm->callables) {
        if (const auto account = loop_body_in(*callable, *algorithm, unit.graph)) {
            return found(
                use.name + " with a function that " + *account,
                "return the new value instead of storing it, with std::accumulate for a running value, "
                "std::copy_if to keep some elements or std::transform to make new ones");
        }
    }
    return {};
}

}  // namespace grader
