#include "kinds/suite/programs.h"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/outline/outline.h"
#include "compile/plain_build.h"
#include "kinds/suite/scheme.h"
#include "support/text.h"

namespace grader {

std::vector<SourceUnit> units_of_program(const std::string& name, const Recipe& recipe) {
    const Words& listed_sources = suite_of(recipe.target.question()).programs.at(name);
    const auto has_main = [&](const SourceUnit& unit) { return defines_main(recipe.texts.at(unit.file)); };
    const bool has_several_mains = std::ranges::count_if(recipe.units, has_main) > 1;
    std::vector<SourceUnit> units = recipe.units;
    std::erase_if(units, [&](const SourceUnit& unit) {
        if (!listed_sources.empty()) return !contains(listed_sources, unit.file);
        return has_several_mains && has_main(unit) && fs::path(unit.file).stem() != fs::path(name).stem();
    });
    return units;
}

TestedPrograms build_programs(Context& context, const Target& target, const Texts& texts) {
    TestedPrograms programs;
    for (const auto& [name, sources] : suite_of(target.question()).programs) {
        Recipe recipe = recipe_for(context.assignment(), target, texts);
        recipe.units = units_of_program(name, recipe);
        Workbench bench = context.new_workbench();
        const PlainProgram program = bench.build_program(recipe, PlainWay::unoptimised, {});
        programs.gave_up = programs.gave_up || program.gave_up;
        if (program.file.empty()) {
            programs.remarks.push_back(
                fmt::format("The program {} was not built, so no test could start it: {}", name,
                            first_error_in(program.complaint)));
        } else {
            programs.bytes[name] = read_file(program.file);
        }
    }
    return programs;
}

void TestedPrograms::add_to(Built& built) const {
    built.programs = bytes;
    Observations& facts = built.facts;
    facts.questions.front().remarks = facts.questions.front().remarks + remarks;
    facts.is_repeatable = facts.is_repeatable && !gave_up;
    // No test fails with the error itself, so none would bring out a doubt about it.
    if (!remarks.empty() && (gave_up || std::ranges::any_of(facts.asides, &Aside::if_costly)))
        facts.notes.push_back({.kind = "not_linked",
                               .message = remarks.front() + ". The course's own compiler may have built it",
                               .review = true,
                               .file = facts.questions.front().file});
}

}  // namespace grader
