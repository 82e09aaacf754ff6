#include "similarity/code/fragments.h"

#include <algorithm>
#include <array>

#include <optional>
#include "support/text.h"

namespace grader {
namespace {

/// The finaliser of SplitMix64, over two values in order.
std::uint64_t mixed(std::uint64_t first, std::uint64_t second) {
    std::uint64_t bits = first * 0x9e3779b97f4a7c15 + second + 1;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

std::uint64_t hash_of_text(std::string_view text) { return std::hash<std::string_view>()(text); }

/// A node is seen alone, down to each of these depths, and whole.
constexpr int depths = 3;
constexpr int whole = depths + 1;

struct Hashes {
    std::array<std::uint64_t, whole + 1> shape{};
    std::array<std::uint64_t, whole + 1> exact{};
    int height = 0;  ///< In the shape, in which a cast and a block add none.

    Fragment at(int depth, Spot spot) const { return {shape.at(depth), exact.at(depth), spot}; }
};

bool commutes(const Syntax& node) {
    return node.kind == Syntax::Kind::operation &&
           contains(std::array<std::string_view, 9>{"+", "*", "==", "!=", "&&", "||", "&", "|", "^"},
                    node.label);
}

/// A link between two pieces of code.
Fragment joint(std::string_view sort, const Fragment& from, const Fragment& to) {
    return {mixed(mixed(hash_of_text(sort), from.shape), to.shape),
            mixed(mixed(hash_of_text(sort), from.exact), to.exact), to.spot, to.shape};
}

}  // namespace

class Fragmenter::Walk {
public:
    explicit Walk(const Fragmenter& owner) : owner_(owner) {}

    Hashes visit(const Syntax& node, bool is_called = false) {
        std::vector<Hashes> parts;
        const std::optional<Fragment> outer = heading_;
        for (const Syntax& part : node.parts) {
            if (part.kind == Syntax::Kind::block) {
                const Hashes heading = combined(node, parts, /*is_called=*/false);
                heading_ = heading.at(depths, node.spot);
                if (node.kind == Syntax::Kind::control && parts.size() == 1)
                    link(node.parts.front(), *heading_, outer);
            }
            parts.push_back(visit(part, node.kind == Syntax::Kind::call && parts.empty()));
            if (node.kind == Syntax::Kind::block && part.kind != Syntax::Kind::control)
                link(part, parts.back().at(depths, part.spot), outer);
        }
        heading_ = outer;
        const Hashes hashes = combined(node, parts, is_called);
        if (node.kind == Syntax::Kind::block || node.kind == Syntax::Kind::cast) return hashes;
        const bool is_text = node.kind == Syntax::Kind::literal && node.label.ends_with('"');
        const Spot spot = node.kind == Syntax::Kind::function ? Spot{node.spot.file} : node.spot;
        for (int depth = is_text ? 0 : 1; depth <= std::min(hashes.height, whole); ++depth)
            found.push_back(hashes.at(depth, spot));
        return hashes;
    }

    std::vector<Fragment> found;

private:
    bool is_own(std::string_view name, std::initializer_list<Definition::Kind> kinds) const {
        const auto known = owner_.own_names_.find(name);
        return known != owner_.own_names_.end() && std::ranges::any_of(kinds, [&](Definition::Kind kind) {
                   return known->second.contains(kind);
               });
    }

    /// The hashes of the node without its parts: its shape, and exactly.
    std::pair<std::uint64_t, std::uint64_t> labels_of(const Syntax& node, bool is_called) const {
        using enum Definition::Kind;
        std::string_view shape = node.label;
        std::string_view exact = node.style;
        if (node.kind == Syntax::Kind::variable) {
            shape = is_called ? "own function" : "variable";
            exact = owner_.variables_.at(node.variable).type;
        } else if (node.kind == Syntax::Kind::name || node.kind == Syntax::Kind::member) {
            const std::size_t arguments = std::min(shape.find('<'), shape.size());
            const bool is_member = node.kind == Syntax::Kind::member;
            if (!is_member) exact = shape.substr(arguments);
            shape = shape.substr(0, arguments);
            const Definition::Kind as_member = is_called ? method : field;
            const bool is_students = is_member
                                         ? is_own(shape, {as_member})
                                         : !node.is_librarys && is_own(shape, {function, global, as_member});
            if (is_students && is_called) {
                shape = "own function";
            } else if (is_students) {
                shape = is_member ? "own field" : "variable";
            } else if (!is_member && !is_called) {
                // It may be a variable that was never declared, as in a handout's example.
                exact = node.label;
                shape = "variable";
            }
        }
        Syntax::Kind kind = node.kind;
        if (kind == Syntax::Kind::variable) kind = Syntax::Kind::name;
        if (kind == Syntax::Kind::declaration) kind = Syntax::Kind::assignment;
        const std::uint64_t label = mixed(static_cast<std::uint64_t>(kind), hash_of_text(shape));
        return {label, mixed(label, hash_of_text(exact))};
    }

    Hashes combined(const Syntax& node, const std::vector<Hashes>& parts, bool is_called) const {
        const auto [shape, exact] = labels_of(node, is_called);
        const bool is_block = node.kind == Syntax::Kind::block;
        const bool is_flat = is_block || node.kind == Syntax::Kind::cast;
        Hashes hashes;
        for (int depth = 0; depth <= whole; ++depth) {
            const int below = is_flat || depth == whole ? depth : depth - 1;
            std::uint64_t shapes = 0;
            std::uint64_t exacts = 0;
            for (std::size_t index = 0; below >= 0 && index < parts.size(); ++index) {
                // A sum does not depend on the order of its terms.
                shapes += mixed(is_block || commutes(node) ? 0 : index, parts[index].shape.at(below));
                exacts += mixed(is_block ? 0 : index, parts[index].exact.at(below));
            }
            hashes.shape.at(depth) =
                node.kind == Syntax::Kind::cast ? parts.front().shape.at(depth) : mixed(shape, shapes);
            hashes.exact.at(depth) = mixed(exact, exacts);
        }
        for (const Hashes& part : parts)
            hashes.height = std::max(hashes.height, part.height + (is_flat ? 0 : 1));
        return hashes;
    }

    /// Joins a statement to what it lies within, and to the last statement that set each variable which it
    /// uses. Statements that do not depend on each other can change places without changing either.
    void link(const Syntax& statement, const Fragment& piece, const std::optional<Fragment>& heading) {
        if (heading) found.push_back(joint("within", *heading, piece));
        link_uses(statement, piece);
        const bool sets =
            statement.kind == Syntax::Kind::declaration || statement.kind == Syntax::Kind::assignment;
        if (sets && statement.parts.front().kind == Syntax::Kind::variable)
            setters_[statement.parts.front().variable] = piece;
    }

    void link_uses(const Syntax& node, const Fragment& piece) {
        if (const auto setter = setters_.find(node.variable); setter != setters_.end())
            found.push_back(joint("after", setter->second, piece));
        for (const Syntax& part : node.parts) {
            const bool is_overwritten =
                node.label == "=" && &part == &node.parts.front() && part.kind == Syntax::Kind::variable;
            if (part.kind != Syntax::Kind::block && !is_overwritten) link_uses(part, piece);
        }
    }

    const Fragmenter& owner_;
    std::optional<Fragment> heading_;  ///< Of the function or control statement that is being walked.
    std::map<int, Fragment> setters_;
};

Fragmenter::Fragmenter(const ParsedCode& code) : variables_(code.variables) {
    for (const Definition& each : code.definitions) own_names_[each.name].insert(each.kind);
}

std::vector<Fragment> Fragmenter::fragments_of(const Syntax& code) const {
    Walk walk(*this);
    walk.visit(code);
    return std::move(walk.found);
}

std::uint64_t Fragmenter::hash_of(const Syntax& code) const { return Walk(*this).visit(code).exact.back(); }

}  // namespace grader
