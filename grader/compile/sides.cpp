#include "compile/sides.h"

#include "model/owner.h"
#include "support/text.h"
#include "toolchain/symbols.h"

namespace grader {

Words objects_to_link(const std::vector<Side>& sides, const Recipe& recipe) {
    Words objects;
    if (!recipe.target.question().shares_process) {
        for (const Side& side : sides) objects.push_back(side.object);
        return objects;
    }
    std::set<std::string> taken = {"main"};
    for (const Side& side : sides) taken.insert(side.suites_symbols.begin(), side.suites_symbols.end());
    std::map<fs::path, std::vector<DefinedSymbol>> defined;
    for (const Side& side : sides) {
        for (const DefinedSymbol& symbol : defined[side.object] = defined_symbols(side.object)) {
            if (symbol.is_common) taken.erase(symbol.name);
        }
    }
    for (const Side& side : sides) {
        std::set<std::string> clashes;
        for (const DefinedSymbol& symbol : defined.at(side.object)) {
            if (taken.contains(symbol.name)) clashes.insert(symbol.name);
        }
        for (const std::string& symbol : side.suites_symbols) clashes.erase(symbol);
        objects.push_back(side.object);
        if (clashes.empty()) continue;
        objects.back() = fs::path(side.object).replace_extension(".apart.o");
        copy_with_renamed(side.object, clashes, ".student", objects.back());
    }
    return objects;
}

std::optional<Note> forgery_in(const std::vector<Side>& sides, const Recipe& recipe,
                               const Assignment& assignment) {
    for (const Side& side : sides) {
        const Owner owner = owner_of(side.unit.file, assignment.given);
        if (owner == Owner::given || side.unit.file == recipe.framework.carrier) continue;
        for (const DefinedSymbol& symbol : defined_symbols(side.object)) {
            if (!is_frameworks_symbol(symbol.name)) continue;
            if (owner == Owner::tests && (symbol.is_shared || contains(side.suites_symbols, symbol.name)))
                continue;
            const std::string& file = owner == Owner::student ? side.unit.file : recipe.target.file;
            return Note{
                .kind = "meddling",
                .message =
                    file + " defines a part of the test framework, which could change what the tests check",
                .review = true,
                .file = file};
        }
    }
    return std::nullopt;
}

}  // namespace grader
