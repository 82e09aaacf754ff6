#include "compile/clue_search.h"

#include <algorithm>

#include "compile/join.h"
#include "compile/sides.h"
#include "explain/catalogue.h"
#include "model/owner.h"
#include "support/errors.h"

namespace grader {

namespace {

/// A side for each unit, or none if any failed.
std::vector<Side> compile_again(Workbench& bench, const Recipe& recipe, std::vector<Compilation>& reports) {
    std::vector<Side> sides;
    for (std::size_t index = 0; index < recipe.units.size(); ++index) {
        AnalysisRequest asked = analysis_request(bench.builds().assignment(), recipe, index);
        asked.rules.clear();
        for (QuestionRules& question : asked.questions) question.rules.clear();
        asked.lists_definitions = true;
        asked.clue_search = clue_search();
        asked.is_watched = !recipe.check_only;
        asked.tells_failed_reads = false;
        asked.screens_warnings = false;
        const Compiled compiled = bench.compile_or_recall(recipe, index, asked);
        if (!compiled.report.analysis || !compiled.report.errors.empty()) return {};
        reports.push_back(compiled.report);
        sides.push_back({recipe.units[index], compiled.report.suites_symbols, compiled.object});
    }
    return sides;
}

Clues clues_in(const std::vector<Compilation>& reports, const Recipe& recipe, const Assignment& assignment) {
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
               owner_of(here->second.where.file, assignment.given) != Owner::student;
    });
    const bool has_tests =
        std::ranges::any_of(recipe.units, [&](const SourceUnit& unit) { return recipe.starts_in(unit); });
    for (const auto& [id, question] : whole.analysis->questions) {
        if (has_tests) clues.reach[id] = question.definitions;
    }
    return clues;
}

}  // namespace

Clues search_for_clues(Workbench bench, Recipe recipe) {
    std::erase_if(recipe.units, [&](const SourceUnit& unit) { return is_hidden_file(unit.file); });
    std::erase_if(recipe.texts, [&](const auto& file) { return is_hidden_file(file.first); });
    recipe.check_only = true;
    std::vector<Compilation> reports;
    if (compile_again(bench, recipe, reports).empty()) return {};
    return clues_in(reports, recipe, bench.builds().assignment());
}

WatchedBuild build_to_watch(Workbench bench, const Recipe& recipe, const Built& usual) {
    std::vector<Compilation> reports;
    const std::vector<Side> sides = compile_again(bench, recipe, reports);
    if (sides.empty()) return {search_for_clues(bench, recipe)};
    WatchedBuild watched{clues_in(reports, recipe, bench.builds().assignment())};
    const Linked linked = bench.link(recipe, objects_to_link(sides, recipe));
    if (!linked.complaint.empty()) return watched;
    Built& built = watched.built.emplace(usual);
    built.folder = bench.folder();
    built.libraries = linked.libraries;
    built.libraries.insert(built.libraries.begin(), bench.builds().tools().watcher);
    return watched;
}

}  // namespace grader
