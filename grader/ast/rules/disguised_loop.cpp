#include <clang/AST/ExprCXX.h>

#include <array>

#include "ast/rules/discarded.h"
#include "ast/rules/library_use.h"
#include "ast/rules/loops.h"
#include "ast/rules/rules.h"

namespace grader {
namespace {

/// The algorithms that change nothing, so that their result is the only honest reason to call them.
// clang-format off
constexpr std::array folds_and_queries = {
    "accumulate", "reduce", "transform_reduce", "inner_product",
    "fold_left", "fold_left_first", "fold_right", "fold_right_last",
    "all_of", "any_of", "none_of", "count", "count_if",
    "find", "find_if", "find_if_not", "find_end", "find_first_of", "adjacent_find", "search", "search_n",
    "equal", "mismatch", "lexicographical_compare", "lexicographical_compare_three_way", "includes",
    "min_element", "max_element", "minmax_element", "min", "max", "minmax", "distance",
    "is_sorted", "is_sorted_until", "is_partitioned", "is_permutation", "is_heap", "is_heap_until",
    "lower_bound", "upper_bound", "equal_range", "binary_search", "partition_point"};
// clang-format on

/// Of two numbers, these repeat nothing; their namesakes in std::ranges can run a function over a range.
bool is_plain_arithmetic(const LibraryUse& use) {
    return use.name == "std::min" || use.name == "std::max" || use.name == "std::minmax";
}

bool holds_students_work(const clang::Stmt* code, const StudentCode& student) {
    if (code == nullptr) return false;
    const auto* expression = llvm::dyn_cast<clang::Expr>(code);
    const bool is_work = llvm::isa<clang::CompoundStmt, clang::CallExpr, clang::BinaryOperator>(code);
    if (is_work && student.wrote(expression != nullptr ? expression->getExprLoc() : code->getBeginLoc()))
        return true;
    return llvm::any_of(code->children(),
                        [&](const auto* child) { return holds_students_work(child, student); });
}

/// A library's macro, such as LIST_FOREACH, supplies the loop, and the student supplies what it repeats.
bool is_borrowed(const Loop& loop, const clang::Stmt& code, const Graph& graph) {
    if (graph.student().wrote(loop.keyword) || !graph.student().holds(loop.keyword)) return false;
    if (const auto* once = llvm::dyn_cast<clang::DoStmt>(&code)) {
        const auto* condition = once->getCond()->IgnoreParenImpCasts();
        if (llvm::isa<clang::IntegerLiteral, clang::CXXBoolLiteralExpr>(condition)) return false;
    }
    return holds_students_work(loop.body, graph.student());
}

}  // namespace

Breaches disguised_loop(const Site& site, const RuleSetting& /*setting*/, const Unit& unit) {
    if (const auto loop = as_loop(*site.code); loop && is_borrowed(*loop, *site.code, unit.graph)) {
        return {{loop->keyword, "a library's loop around your own code", algorithm_hint(loop->body)}};
    }
    const auto* call = llvm::dyn_cast<clang::CallExpr>(site.code);
    if (call == nullptr) return {};
    const auto use = library_call(*call, unit.graph);
    if (!use || !llvm::is_contained(folds_and_queries, use->algorithm()) || is_plain_arithmetic(*use))
        return {};
    if (!unit.graph.student().holds(use->where) || !is_discarded(site, unit)) return {};
    return {{use->where, "result of " + use->name + " thrown away",
             "an algorithm run only for its side effects is a loop in disguise: return the new value from "
             "the lambda, and use the result"}};
}

}  // namespace grader
