#pragma once

#include <deque>
#include <functional>
#include <map>

#include "model/walk.h"
#include "run/watcher/objects.h"

namespace grader {

/// Writes down what variables hold. A node keeps its number from one snapshot to the next.
class Snapshots {
public:
    /// Names the variable that an address lies in, or gives nothing.
    using Namer = std::function<std::string(Bytes)>;

    explicit Snapshots(Namer name_of) : name_of_(std::move(name_of)) {}

    /// Adds nothing for a variable that has ended, or whose type cannot be read.
    void add(const Object& variable, HeldVariable described);
    /// In a few words.
    std::string text_of(const Object& object, int depth = 0);
    /// Those that were added, and then the nodes that they lead to. `may_lose` says that no call or return
    /// has come since the last snapshot, so a node that has dropped out of sight has lost its pointer.
    std::vector<HeldVariable> take(bool may_lose);

private:
    struct Node {
        int number = 0;
        Object object;  ///< Its first element.
        std::int64_t count = 1;
        bool is_in_sight = false;
        bool was_in_sight = false;
        bool is_lost = false;
    };

    Held held_in(const Object& object);
    Held held_in(const Node& node);
    Held sequence_of(const Elements& elements);
    void add_parts(const Object& object, std::vector<HeldPart>& parts);
    HeldPart pointer_part(const Object& pointer);

    Namer name_of_;
    std::vector<HeldVariable> variables_;
    std::map<Bytes, Node> nodes_;
    std::deque<Node*> waiting_;
    int nodes_seen_ = 0;
};

}  // namespace grader
