#pragma once

#include <clang/AST/Expr.h>

#include <cstdint>
#include <optional>
#include <vector>

#include "analysis/rules/library_use.h"

namespace grader {

/// The honest reason to call an algorithm.
enum class Purpose : std::uint8_t {
    answers,     ///< It changes nothing, and returns a result.
    writes,      ///< It fills an output without reading what was there.
    edits,       ///< It changes or drops the elements of its range.
    rearranges,  ///< It puts its range in another order.
    visits,      ///< It only calls its callable, as for_each does, or returns a view that will.
};

/// A call of a standard algorithm, from std or std::ranges, with its arguments told apart.
struct AlgorithmCall {
    LibraryUse use;
    Purpose purpose = Purpose::answers;
    bool computes_values = false;      ///< Its callable makes values, where others test or compare them.
    bool reads_computed_view = false;  ///< Its input is a transform or filter view.
    std::vector<const clang::Expr*> outputs;  ///< The iterators or ranges that it writes through.
    std::vector<const clang::Expr*> callables;
};

std::optional<AlgorithmCall> as_algorithm_call(const clang::Stmt& code, const Graph& graph);

}  // namespace grader
