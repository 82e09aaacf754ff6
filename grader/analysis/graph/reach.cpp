#include "analysis/graph/reach.h"

#include <algorithm>

#include "analysis/graph/declarations.h"

namespace grader {
namespace {

bool is_stopped(const Node& node, const Origins& stops) {
    if (!node.own || stops.empty()) return false;
    // A default argument belongs to its function, though the caller evaluates it.
    const clang::Decl* decl = node.decl;
    if (llvm::isa<clang::ParmVarDecl>(decl)) decl = llvm::cast<clang::Decl>(decl->getDeclContext());
    return stops.contains(&origin_of(*decl));
}

bool is_changeable_global(const Node& node) {
    const auto* variable = node.variable();
    return node.own && variable != nullptr && !variable->getType().isConstant(variable->getASTContext());
}

}  // namespace

Reach Reach::of_question(const Nodes& starts, const Origins& stops, const std::vector<Reach>& startup) {
    Reach reach;
    reach.stops_ = stops;
    reach.naming_is_calling_ = true;
    for (const Node* start : starts) reach.take(nullptr, *start);
    reach.walk();
    for (const Reach& earlier : startup) {
        const bool shares_a_global = llvm::any_of(earlier.nodes_, [&](const Node* node) {
            return is_changeable_global(*node) && reach.came_from_.contains(node);
        });
        if (shares_a_global) reach.inherit_from(earlier);
    }
    reach.follow_virtual_calls(/*guess=*/true);
    reach.walk();
    return reach;
}

Reach Reach::of_startup(const Node& start) {
    Reach reach;
    reach.take(nullptr, start);
    reach.walk();
    reach.follow_virtual_calls(/*guess=*/true);
    reach.walk();
    return reach;
}

void Reach::inherit_from(const Reach& startup) {
    named_.insert(named_.end(), startup.named_.begin(), startup.named_.end());
    for (const Lead& object : startup.objects_) objects_.push_back({nullptr, object.to});
    walk();
}

void Reach::walk() {
    do {
        while (expanded_ < nodes_.size()) expand(*nodes_[expanded_++]);
        follow_pointers();
        follow_virtual_calls(/*guess=*/false);
    } while (expanded_ < nodes_.size());
}

void Reach::take(const Node* from, const Node& to) {
    if (is_stopped(to, stops_)) return;
    if (from != nullptr) leads_to_[from].push_back(&to);
    if (came_from_.try_emplace(&to, from).second) nodes_.push_back(&to);
}

void Reach::expand(const Node& node) {
    for (const Edge& edge : node.edges) {
        if (edge.use == Use::address) named_.push_back(edge.to);
        if (edge.use == Use::dispatch) virtual_calls_.push_back({&node, edge.to});
        if (edge.use == Use::construct) objects_.push_back({&node, edge.to});
        if (edge.use == Use::direct || (edge.use == Use::address && naming_is_calling_))
            take(&node, *edge.to);
    }
}

void Reach::follow_pointers() {
    llvm::DenseMap<const clang::Type*, Nodes> by_signature;
    for (const Node* named : named_) {
        by_signature[signature_of(named->function()->getType(), named->decl->getASTContext())].push_back(
            named);
    }
    for (std::size_t i = 0; i < expanded_; ++i) {
        const Node* caller = nodes_[i];
        for (const auto* signature : caller->pointer_calls) {
            for (const Node* callee : by_signature.lookup(signature)) {
                if (taken_.insert({caller, callee}).second) take(caller, *callee);
            }
        }
    }
}

// A virtual call runs the overriders of the classes whose objects are made. With `guess`, a call for which
// no object was made runs the function that it names.
void Reach::follow_virtual_calls(bool guess) {
    const auto take_once = [this](const Node* from, const Node* to) {
        if (taken_.insert({from, to}).second) take(from, *to);
    };
    llvm::DenseMap<const Node*, Nodes> runs;
    for (const Lead& object : objects_) {
        for (const Overrider& overrider : object.to->overriders) {
            runs[overrider.declared].push_back(overrider.runs);
            // A library calls its own virtual functions from code that cannot be read.
            if (!overrider.declared->own && object.from != nullptr) take_once(object.from, overrider.runs);
        }
    }
    for (const Lead& call : virtual_calls_) {
        const Nodes callees = runs.lookup(call.to);
        for (const Node* callee : callees) take_once(call.from, callee);
        if (callees.empty() && guess) take_once(call.from, call.to);
    }
}

Nodes Reach::path_to(const Node& node) const {
    Nodes path;
    for (const Node* at = &node; at != nullptr; at = came_from_.lookup(at)) path.push_back(at);
    std::reverse(path.begin(), path.end());
    return path;
}

bool Reach::recurses() const {
    return llvm::any_of(nodes_, [this](const Node* node) {
        return node->own && node->function() != nullptr && !node->decl->isImplicit() && leads_back(*node);
    });
}

bool Reach::leads_back(const Node& start) const {
    const clang::Decl* origin = &origin_of(*start.decl);
    llvm::DenseSet<const Node*> seen;
    Nodes waiting = leads_to_.lookup(&start);
    while (!waiting.empty()) {
        const Node* node = waiting.back();
        waiting.pop_back();
        if (!seen.insert(node).second) continue;
        if (node->own && &origin_of(*node->decl) == origin) return true;
        const auto next = leads_to_.find(node);
        if (next != leads_to_.end()) waiting.insert(waiting.end(), next->second.begin(), next->second.end());
    }
    return false;
}

std::vector<Edge> first_own_from(const Node& start) {
    return first_from(start, [](const Node& node) { return node.own; });
}

std::vector<Edge> first_from(const Node& start, llvm::function_ref<bool(const Node&)> wanted) {
    std::vector<Edge> found;
    llvm::DenseSet<std::pair<const Node*, Use>> seen;
    std::vector<Edge> edges = start.edges;
    for (std::size_t next = 0; next < edges.size(); ++next) {
        const Edge edge = edges[next];
        if (!seen.insert({edge.to, edge.use}).second) continue;
        if (wanted(*edge.to)) {
            found.push_back(edge);
            continue;
        }
        for (const Edge& onward : edge.to->edges) edges.push_back({onward.to, onward.use, edge.where});
    }
    return found;
}

}  // namespace grader
