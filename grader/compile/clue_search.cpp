#include "compile/clue_search.h"

#include <algorithm>

#include "compile/join.h"
#include "explain/catalogue.h"
#include "model/owner.h"
#include "support/errors.h"

namespace grader {

Clues search_for_clues(Workbench bench, Recipe recipe) {
    std::erase_if(recipe.units, [&](const SourceUnit& unit) { return is_hidden_file(unit.file); });
    std::erase_if(recipe.texts, [&](const auto& file) { return is_hidden_file(file.first); });
    recipe.check_only = true;

    std::vector<Compilation> reports;
    for (std::size_t index = 0; index < recipe.units.size(); ++index) {
        AnalysisRequest asked = analysis_request(bench.builds().assignment(), recipe, index);
        asked.rules.clear();
        for (QuestionRules& question : asked.questions) question.rules.clear();
        asked.lists_definitions = true;
        asked.clue_search = clue_search();
        const Compiled compiled = bench.compile(recipe, index, asked);
        if (!compiled.report.analysis) return {};
        reports.push_back(compiled.report);
    }
    if (reports.empty()) return {};

    const Compilation whole = joined_reports(recipe, reports);
    Clues clues{whole.sightings};
    for (const Sighting& sighting : clues.sightings) {
        if (sighting.key == "bad_pattern")
            throw Fault("the pattern of the explanation {} is wrong: {}", sighting.facts.texts.at("entry"),
                        sighting.facts.texts.at("cause"));
    }
    // A warning in a suite or a given file is not the student's to mend.
    std::erase_if(clues.sightings, [&](const Sighting& sighting) {
        const auto here = sighting.facts.places.find("here");
        return here == sighting.facts.places.end() ||
               owner_of(here->second.where.file, bench.builds().assignment().given) != Owner::student;
    });
    const bool has_tests =
        std::ranges::any_of(recipe.units, [&](const SourceUnit& unit) { return recipe.starts_in(unit); });
    for (const auto& [id, question] : whole.analysis->questions) {
        if (has_tests) clues.reach[id] = question.definitions;
    }
    return clues;
}

}  // namespace grader
