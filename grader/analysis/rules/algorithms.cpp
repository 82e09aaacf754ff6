#include "analysis/rules/algorithms.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringMap.h>

#include <array>

#include "analysis/graph/declarations.h"
#include "analysis/rules/callables.h"
#include "analysis/rules/storage.h"

namespace grader {
namespace {

/// Where the outputs stand among the arguments that come before the first callable.
enum class OutputAt : std::uint8_t { nowhere, first, whole_range, last, before_last, last_two };

/// Whether what the callable returns becomes a value, or only steers the algorithm.
enum class CallableGives : std::uint8_t { values, decisions };

struct AlgorithmFamily {
    Purpose purpose;
    OutputAt output;
    CallableGives gives;
    llvm::StringRef names;
};

// clang-format off
constexpr std::array<AlgorithmFamily, 11> algorithm_families = {{
    {Purpose::answers, OutputAt::nowhere, CallableGives::values,
     "accumulate reduce transform_reduce inner_product fold_left fold_left_first fold_right fold_right_last"},
    {Purpose::answers, OutputAt::nowhere, CallableGives::decisions,
     "all_of any_of none_of count count_if find find_if find_if_not find_end find_first_of adjacent_find "
     "search search_n equal mismatch lexicographical_compare lexicographical_compare_three_way includes "
     "min_element max_element minmax_element min max minmax distance is_sorted is_sorted_until "
     "is_partitioned is_permutation is_heap is_heap_until lower_bound upper_bound equal_range binary_search "
     "partition_point"},
    {Purpose::writes, OutputAt::last, CallableGives::values,
     "transform partial_sum adjacent_difference inclusive_scan transform_inclusive_scan"},
    {Purpose::writes, OutputAt::before_last, CallableGives::values,
     "exclusive_scan transform_exclusive_scan"},
    {Purpose::writes, OutputAt::last, CallableGives::decisions,
     "copy copy_n copy_if remove_copy_if replace_copy_if unique_copy reverse_copy rotate_copy merge "
     "set_union set_intersection set_difference set_symmetric_difference"},
    {Purpose::writes, OutputAt::last_two, CallableGives::decisions, "partition_copy"},
    {Purpose::writes, OutputAt::whole_range, CallableGives::decisions, "generate"},
    {Purpose::writes, OutputAt::first, CallableGives::decisions, "generate_n"},
    {Purpose::edits, OutputAt::first, CallableGives::decisions,
     "remove remove_if erase_if replace replace_if unique fill fill_n iota"},
    {Purpose::rearranges, OutputAt::first, CallableGives::decisions,
     "sort stable_sort partial_sort nth_element partition stable_partition inplace_merge reverse rotate "
     "shuffle make_heap push_heap pop_heap sort_heap next_permutation prev_permutation"},
    {Purpose::visits, OutputAt::nowhere, CallableGives::decisions,
     "for_each for_each_n filter take_while drop_while"},
}};
// clang-format on

const AlgorithmFamily* family_of(const LibraryUse& use) {
    static const auto by_name = [] {
        llvm::StringMap<const AlgorithmFamily*> families;
        for (const AlgorithmFamily& family : algorithm_families) {
            for (const llvm::StringRef name : llvm::split(family.names, ' ')) families[name] = &family;
        }
        return families;
    }();
    // Of two numbers, these repeat nothing; their namesakes in std::ranges can run a function over a range.
    if (use.name == "std::min" || use.name == "std::max" || use.name == "std::minmax") return nullptr;
    const bool is_of_list =
        use.name.starts_with("std::list::") || use.name.starts_with("std::forward_list::");
    return by_name.lookup(is_of_list ? llvm::StringRef(use.name).rsplit("::").second : use.algorithm());
}

bool is_execution_policy(const clang::Expr& argument) {
    const auto* type = argument.getType()->getAsCXXRecordDecl();
    return type != nullptr && type->getIdentifier() != nullptr && type->getName().ends_with("_policy");
}

/// Whether it is a view that calls a function as it is read, or an iterator of one.
bool is_computed_view(const clang::Expr* argument) {
    const auto* type = argument->getType()->getAsCXXRecordDecl();
    const std::string name = type != nullptr ? plain_name(*type) : "";
    return name.starts_with("std::ranges::transform_view") || name.starts_with("std::ranges::filter_view");
}

llvm::ArrayRef<const clang::Expr*> outputs_among(llvm::ArrayRef<const clang::Expr*> data, OutputAt place) {
    if (data.empty()) return {};
    switch (place) {
        case OutputAt::nowhere:
            return {};
        case OutputAt::first:
            return data.take_front();
        case OutputAt::whole_range:
            return data.take_front(2);
        case OutputAt::last:
            return data.take_back();
        case OutputAt::before_last:
            return data.drop_back().take_back();
        case OutputAt::last_two:
            return data.take_back(2);
    }
    return {};
}

}  // namespace

std::optional<AlgorithmCall> as_algorithm_call(const clang::Stmt& code, const Graph& graph) {
    const auto* call = llvm::dyn_cast<clang::CallExpr>(&code);
    const auto use = call != nullptr ? library_call(*call, graph) : std::nullopt;
    const AlgorithmFamily* family = use ? family_of(*use) : nullptr;
    if (family == nullptr) return std::nullopt;

    AlgorithmCall found{*use, family->purpose, family->gives == CallableGives::values};
    std::vector<const clang::Expr*> data;
    if (const auto list = as_member_use(*call->getCallee()); list && use->is_member) data = {list->object};
    const unsigned first = llvm::isa<clang::CXXOperatorCallExpr>(call) ? 1 : 0;
    for (const clang::Expr* argument : llvm::drop_begin(call->arguments(), first)) {
        if (argument->isDefaultArgument() || is_execution_policy(*argument)) continue;
        if (is_callable(*argument)) {
            found.callables.push_back(argument);
        } else if (found.callables.empty()) {
            data.push_back(argument);
        }
    }
    found.reads_computed_view = llvm::any_of(data, is_computed_view);
    if (use->name.starts_with("std::ranges::views::")) {
        found.purpose = Purpose::visits;
    } else {
        found.outputs = outputs_among(data, family->output);
    }
    return found;
}

}  // namespace grader
