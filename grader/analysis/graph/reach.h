#pragma once

#include <llvm/ADT/DenseSet.h>

#include <utility>
#include <vector>

#include "analysis/graph/graph.h"

namespace grader {

/// Declarations by their origin_of.
using Origins = llvm::DenseSet<const clang::Decl*>;

/// Everything that some nodes lead to, and by what way.
class Reach {
public:
    /// What a question reaches. A function counts as soon as it is named. The walk does not enter `stops`.
    /// `startup` may have left function pointers and objects in the globals that the question uses.
    static Reach of_question(const Nodes& starts, const Origins& stops, const std::vector<Reach>& startup);

    /// What runs when a global is initialised. A function that is only named does not.
    static Reach of_startup(const Node& start);

    /// Nearest first, from the starts.
    const Nodes& nodes() const { return nodes_; }

    bool holds(const Node& node) const { return came_from_.contains(&node); }
    /// From a start to a node that was reached.
    Nodes path_to(const Node& node) const;

    /// Whether one of the student's functions can lead back to itself.
    bool recurses() const;

private:
    /// A step that only some later discovery may justify.
    struct Lead {
        const Node* from = nullptr;
        const Node* to = nullptr;
    };

    void walk();
    void take(const Node* from, const Node& to);
    void expand(const Node& node);
    void follow_pointers();
    void follow_virtual_calls(bool guess);
    void inherit_from(const Reach& startup);
    bool leads_back(const Node& start) const;

    Origins stops_;
    bool naming_is_calling_ = false;
    Nodes nodes_;
    std::size_t expanded_ = 0;
    llvm::DenseMap<const Node*, const Node*> came_from_;
    llvm::DenseMap<const Node*, Nodes> leads_to_;
    llvm::DenseSet<std::pair<const Node*, const Node*>> taken_;
    Nodes named_;  ///< Functions whose address is taken.
    std::vector<Lead> virtual_calls_;
    std::vector<Lead> objects_;
};

/// The student's nodes that `start` refers to, itself or through other people's code, each with the place
/// in `start` where the way to it begins.
std::vector<Edge> first_own_from(const Node& start);

/// The same for any nodes that are `wanted`.
std::vector<Edge> first_from(const Node& start, llvm::function_ref<bool(const Node&)> wanted);

}  // namespace grader
