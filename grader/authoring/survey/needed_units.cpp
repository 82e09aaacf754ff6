#include "authoring/survey/needed_units.h"

#include <dlfcn.h>

#include <set>

#include "model/compilation.h"
#include "sandbox/process.h"
#include "support/file_endings.h"
#include "support/includes.h"
#include "support/installation.h"
#include "support/parallel.h"
#include "support/text.h"
#include "toolchain/symbols.h"
#include "toolchain/toolchain.h"

namespace grader {
namespace {

struct UnitSymbols {
    bool is_compiled = false;
    Words defined;
    Words undefined;
};

class SymbolReader {
public:
    /// A suite for Catch2 3 must compile here as it will when it is marked.
    SymbolReader(const OldBuild& build, const std::vector<RecordedUnit>& linked) : build_(build) {
        const fs::path stand_in = share_folder() / "kinds/suite/frameworks/catch2_as_3.h";
        for (const RecordedUnit& unit : linked) {
            for (const IncludeName& include : includes_in(read_input(unit.source))) {
                if (include.name.starts_with("catch2/") && is_plain_path(include.name) &&
                    !tools_.has_header(include.name))
                    write_file(scratch_.path() / include.name,
                               fmt::format("#include \"{}\"\n", stand_in.string()));
            }
        }
    }

    std::vector<UnitSymbols> read(const std::vector<RecordedUnit>& units) const {
        std::vector<UnitSymbols> all(units.size());
        in_parallel(units.size(), available_cores(),
                    [&](std::size_t index) { all[index] = read(units[index]); });
        return all;
    }

private:
    static bool is_plain_path(const std::string& name) { return name.find("..") == std::string::npos; }

    UnitSymbols read(const RecordedUnit& unit) const {
        const ScratchFolder folder(scratch_.path());
        const fs::path object = folder.path() / "unit.o";
        Words command = tools_.plain_compile() + Words{"-Wno-everything"};
        command = command + (unit.is_c() ? Words{"-xc", "-std=gnu17"} : Words{"-std=gnu++17"});
        std::ranges::copy_if(unit.flags, std::back_inserter(command), [](const std::string& flag) {
            return flag.starts_with("-I") || flag.starts_with("-D") || flag.starts_with("-std=");
        });
        command = command + Words{"-idirafter", scratch_.path(), "-idirafter", build_.work,
                                  "-c",         unit.source,     "-o",         object};
        if (!run({.command = command, .folder = folder.path()}, ample_budget).succeeded()) return {};
        UnitSymbols symbols{.is_compiled = true, .undefined = undefined_symbols(object)};
        for (const DefinedSymbol& symbol : defined_symbols(object)) symbols.defined.push_back(symbol.name);
        return symbols;
    }

    const OldBuild& build_;
    Toolchain tools_ = Toolchain::find();
    ScratchFolder scratch_;
};

/// The symbols of the units that have been taken so far.
class GrowingProgram {
public:
    void take(const UnitSymbols& unit) {
        defined_.insert(unit.defined.begin(), unit.defined.end());
        for (const std::string& symbol : unit.undefined) {
            const bool is_systems = symbol.starts_with('_') && dlsym(RTLD_DEFAULT, symbol.c_str()) != nullptr;
            if (!is_systems && !is_frameworks_symbol(symbol)) missing_.insert(symbol);
        }
        std::erase_if(missing_, [&](const std::string& symbol) { return defined_.contains(symbol); });
    }

    bool needs(const UnitSymbols& unit) const {
        return std::ranges::any_of(unit.defined,
                                   [&](const std::string& symbol) { return missing_.contains(symbol); });
    }

    /// It is 1 if the text has the name of something that is missing, and 2 if it also has its class's.
    int likelihood_of(const std::string& text) const {
        int best = 0;
        for (const std::string& symbol : missing_) {
            const std::string name = bare_name_of(symbol);
            const bool is_c_librarys = name == symbol && dlsym(RTLD_DEFAULT, symbol.c_str()) != nullptr;
            if (is_c_librarys ||
                !mentions(text, name.substr(0, name.starts_with("operator") ? 8 : name.size())))
                continue;
            const std::string whole = demangled(symbol);
            const std::size_t scope_end = whole.rfind("::", whole.find('('));
            const std::string scope = scope_end == std::string::npos ? "" : whole.substr(0, scope_end);
            const std::string owner = scope.substr(scope.find_last_of(": ") + 1);
            best = std::max(best, !owner.empty() && text.find(owner + "::") != std::string::npos ? 2 : 1);
        }
        return best;
    }

private:
    std::set<std::string> defined_;
    std::set<std::string> missing_;
};

struct Candidate {
    RecordedUnit unit;
    std::string text;
    std::optional<UnitSymbols> symbols;
};

/// Compiles as many of the likeliest as there are cores. False if none is likely at all.
bool read_likeliest(std::vector<Candidate>& candidates, const GrowingProgram& program,
                    const SymbolReader& reader) {
    std::multimap<int, Candidate*, std::greater<>> ranked;
    for (Candidate& each : candidates) {
        if (const int likelihood = each.symbols ? 0 : program.likelihood_of(each.text); likelihood > 0)
            ranked.emplace(likelihood, &each);
    }
    std::vector<RecordedUnit> units;
    for (const auto& [likelihood, each] : ranked) {
        if (std::ssize(units) < available_cores()) units.push_back(each->unit);
    }
    auto next = ranked.begin();
    for (UnitSymbols& symbols : reader.read(units)) (next++)->second->symbols = std::move(symbols);
    return !units.empty();
}

void take_needed(std::vector<Candidate>& candidates, const SymbolReader& reader, GrowingProgram& program,
                 std::vector<RecordedUnit>& needed) {
    while (true) {
        const auto wanted = std::ranges::find_if(
            candidates, [&](const Candidate& each) { return each.symbols && program.needs(*each.symbols); });
        if (wanted != candidates.end()) {
            program.take(wanted->symbols.value());
            needed.push_back(wanted->unit);
        } else if (!read_likeliest(candidates, program, reader)) {
            return;
        }
    }
}

/// A library may keep its definitions in a header, which then only one of its sources can include.
void add_text_of_headers(std::vector<Candidate>& candidates) {
    std::map<fs::path, std::vector<Candidate*>> includers;
    for (Candidate& each : candidates) {
        for (const fs::path& header : files_included_by(each.unit.source, each.unit))
            includers[header].push_back(&each);
    }
    for (const auto& [header, sources] : includers) {
        if (sources.size() == 1) sources.front()->text += read_input(header);
    }
}

}  // namespace

std::vector<RecordedUnit> needed_among(std::vector<RecordedUnit> archived,
                                       const std::vector<RecordedUnit>& linked, const OldBuild& build) {
    if (archived.empty()) return archived;
    const SymbolReader reader(build, linked);
    GrowingProgram program;
    for (const UnitSymbols& symbols : reader.read(linked)) {
        // The marking's own build will say why.
        if (!symbols.is_compiled) return archived;
        program.take(symbols);
    }
    std::vector<Candidate> candidates;
    candidates.reserve(archived.size());
    for (const RecordedUnit& unit : archived)
        candidates.push_back({.unit = unit, .text = read_input(unit.source)});
    std::vector<RecordedUnit> needed;
    take_needed(candidates, reader, program, needed);
    add_text_of_headers(candidates);
    take_needed(candidates, reader, program, needed);
    return needed;
}

}  // namespace grader
