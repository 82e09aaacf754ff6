#include <algorithm>
#include <utility>

#include "similarity/code/pruning.h"

namespace grader {
namespace {

std::set<std::string> names_in(const Definition& definition) {
    std::set<std::string> names = definition.classes;
    for_each_node(definition.code, [&](const Syntax& node) {
        if ((node.kind == Syntax::Kind::name && !node.is_librarys) || node.kind == Syntax::Kind::member)
            names.insert(node.label.substr(0, node.label.find('<')));
    });
    return names;
}

/// Follows names from definition to definition. A name stands for all that bear it.
class NameWalk {
public:
    explicit NameWalk(const std::vector<Definition>& definitions)
        : definitions_(definitions), is_reached_(definitions.size()) {}

    void allow(std::size_t index) { waiting_.emplace(definitions_[index].name, index); }

    void enter(const std::string& name) {
        for (std::vector<std::string> names = {name}; !names.empty();) {
            const std::string next = std::move(names.back());
            names.pop_back();
            while (const auto found = waiting_.extract(next)) {
                is_reached_[found.mapped()] = true;
                std::ranges::copy(names_in(definitions_[found.mapped()]), std::back_inserter(names));
            }
        }
    }

    bool has_reached(std::size_t index) const { return is_reached_[index]; }

private:
    const std::vector<Definition>& definitions_;
    std::multimap<std::string, std::size_t> waiting_;
    std::vector<bool> is_reached_;
};

}  // namespace

std::set<std::string> called_by_tests(const ParsedCode& code, const CompilersView& is_reached) {
    std::set<std::string> reached;
    std::set<std::string> named;
    for (const Definition& each : code.definitions) {
        if (each.is_function() && is_reached(each) != true) continue;
        if (each.is_function()) reached.insert(each.name);
        std::set<std::string> names = names_in(each);
        names.erase(each.name);
        named.merge(names);
    }
    std::erase_if(reached, [&](const std::string& name) { return named.contains(name); });
    return reached;
}

std::vector<Definition> prune_definitions(ParsedCode& code, std::set<std::string> entrances,
                                          const CompilersView& is_reached) {
    NameWalk walk(code.definitions);
    entrances.insert(code.base_classes.begin(), code.base_classes.end());
    std::set<int> settled_files;
    for (std::size_t index = 0; index < code.definitions.size(); ++index) {
        const Definition& each = code.definitions[index];
        if (is_reached(each).has_value()) settled_files.insert(each.spot.file);
        if (!each.is_function() || is_reached(each) != false) walk.allow(index);
        // No name shows where an operator is used, or where loose code runs.
        if (each.name.empty() || each.name.starts_with("operator")) entrances.insert(each.name);
    }
    for (const std::string& name : entrances) walk.enter(name);

    for (std::size_t index = 0; index < code.definitions.size(); ++index) {
        const Definition& each = code.definitions[index];
        if (walk.has_reached(index) && each.is_function() && !each.name.starts_with("operator"))
            settled_files.insert(each.spot.file);
    }
    for (const Definition& each : code.definitions) {
        if (each.is_function() && !settled_files.contains(each.spot.file)) walk.enter(each.name);
    }

    std::vector<Definition> unreached;
    std::vector<Definition> all = std::exchange(code.definitions, {});
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (walk.has_reached(index)) {
            code.definitions.push_back(std::move(all[index]));
        } else {
            unreached.push_back(std::move(all[index]));
        }
    }
    return unreached;
}

}  // namespace grader
