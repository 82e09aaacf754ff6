// The workbench's link of a library for a worker to load.

#include <algorithm>
#include <array>

#include "compile/workbench.h"
#include "explain/messages.h"
#include "support/errors.h"
#include "support/text.h"
#include "toolchain/symbols.h"

namespace grader {
namespace {

/// The standard's `operator delete` with a size calls the one without, which code may replace. That of the
/// sanitizers does not.
Words aliases_of_own_delete(const fs::path& library) {
    const std::vector<DefinedSymbol> own = defined_symbols(library);
    const auto defines = [&](const std::string& name) {
        return std::ranges::count(own, name, &DefinedSymbol::name) > 0;
    };
    Words aliases;
    for (const std::string name : {"_ZdlPv", "_ZdaPv"}) {
        if (defines(name) && !defines(name + "m")) aliases.push_back(fmt::format("--defsym={0}m={0}", name));
    }
    return aliases;
}

}  // namespace

Linked Workbench::link(const Recipe& recipe, const Words& objects) {
    Linked linked{.libraries = {new_output(".so")}};
    Words inputs = in_linking_order(recipe, objects);
    const Question& question = recipe.target.question();
    if (!question.objects.empty() && builds_.objects_fit_in_library(question)) {
        for (const std::string& name : question.objects) inputs.push_back(student_ / name);
    }
    linked.complaint = run_linker(inputs, linked.libraries.back());
    if (!linked.complaint.empty()) return linked;
    if (const Words aliases = aliases_of_own_delete(linked.libraries.back()); !aliases.empty())
        linked.complaint = run_linker(inputs + aliases, linked.libraries.back());
    if (!linked.complaint.empty() || !recipe.has_several_units()) return linked;

    // This library is searched last, so it may define even those that the worker turns out to have.
    constexpr std::size_t most_missing = 5000;
    Words addresses;
    for (const std::string& symbol : undefined_symbols(linked.libraries.back())) {
        const bool is_supplied = std::ranges::any_of(
            std::array{"__", "_ZSt", "_ZNSt", "_ZNKSt", "_ZN7testing", "_ZN5Catch", "harness_solution_"},
            [&](const char* start) { return symbol.starts_with(start); });
        if (is_supplied || !std::ranges::all_of(symbol, is_name_byte) || addresses.size() == most_missing)
            continue;
        addresses.push_back(fmt::format("--defsym={}={:#x}", symbol,
                                        first_missing_address + missing_address_step * addresses.size()));
        linked.missing.push_back(symbol);
    }
    linked.libraries.insert(linked.libraries.begin(), new_output(".so"));
    linked.complaint = run_linker(addresses, linked.libraries.front());
    return linked;
}

std::string Workbench::run_linker(const Words& inputs, const fs::path& library) {
    const bool with_libgcc = std::ranges::any_of(
        inputs, [](const std::string& input) { return input.ends_with(".o") && may_need_libgcc(input); });
    const Finished finished = run_tool(builds_.tools().link_library(inputs, library, with_libgcc), {});
    if (finished.succeeded()) return "";
    if (finished.overrun != Overrun::none)
        return stopped_at_limit("the linker", finished.overrun, tool_budget());
    require_fit_machine(output_);
    // The code is to blame only if the linker can do the same job without it.
    const Finished without = run_tool(builds_.tools().link_library({}, new_output(".so"), with_libgcc), {});
    if (!without.succeeded())
        throw Fault("the linker failed, with {}: {}", without.exit.text(), clipped(without.errors, 2000));
    return clipped(plainly(trimmed(finished.errors), scratch_->path()), 400);
}

}  // namespace grader
