#include "compile/tidy/tidy.h"

#include <algorithm>

#include "compile/salvage/blanking.h"
#include "compile/suite/build.h"
#include "support/text.h"

namespace grader {
namespace {

constexpr std::string_view includer_prefix = "<includer>";

/// Builds the student's files without any tests. A header that no source includes gets one that does.
Salvaged build_alone(Workbench bench, Recipe recipe) {
    Words read;
    std::size_t units_read = 0;
    for (const std::string& file : files_to_tidy(bench.builds().assignment(), recipe)) {
        while (units_read < recipe.units.size())
            read = read + bench.compile(recipe, units_read++).report.files_read;
        if (contains(read, file) || std::ranges::count(recipe.units, file, &SourceUnit::file) > 0) continue;
        const std::string unit = fmt::format("{}{}.cpp", includer_prefix, units_read);
        recipe.texts[unit] = fmt::format("#include \"{}\"\n", file);
        recipe.units.push_back({unit});
        read.push_back(file);
    }
    Salvaged salvaged = salvage(bench, {recipe.texts, recipe});
    std::erase_if(salvaged.built.units,
                  [](const SourceUnit& unit) { return unit.file.starts_with(includer_prefix); });
    return salvaged;
}

/// The compiler has accepted this code, so an error is clang-tidy's own. What salvage took out is passed
/// over.
Tidied of_what_is_left(Tidied tidied, const Salvaged& salvaged) {
    tidied.is_in_doubt = tidied.error.has_value();
    std::erase_if(tidied.findings, [&](const Finding& finding) {
        const Piece* piece = piece_at(salvaged.texts, salvaged.outline, finding.where);
        return std::ranges::any_of(salvaged.damage, [&](const Damage& damage) {
            return holds(salvaged.texts, damage.span, finding.where) ||
                   (piece != nullptr && piece->body == damage.span);
        });
    });
    return tidied;
}

bool may_have_more_to_see(const Tidied& tidied) {
    return !tidied.error && (tidied.has_templates || tidied.has_code_left_out);
}

void add_units(CourseBuilds& builds, const Isolation& isolation, const Salvaged& salvaged,
               const TidySelection& selection, bool hidden, Tidied& tidied) {
    if (salvaged.beyond_salvage) return tidied.add({.error = salvaged.beyond_salvage}, hidden);
    const TidyPass pass(builds, isolation, salvaged.built, selection, true);
    tidied.add(of_what_is_left(pass.over_units(tidied.has_code_left_out), salvaged), hidden);
}

void add_suites(CourseBuilds& builds, const Isolation& isolation, const Recipe& recipe,
                const TidySelection& selection, Tidied& tidied) {
    SuiteBuilder builder({builds, isolation}, recipe.target, recipe.texts);
    const Question& question = *recipe.target.questions.front();
    for (const Batch& batch : batches_of(builds.assignment(), question, builds.inputs().has_hidden_tests)) {
        if (tidied.error) return;
        builder.build(batch);
        add_units(builds, isolation, builder.salvaged(), selection, batch.hidden, tidied);
    }
}

}  // namespace

Tidied tidy_salvaged(CourseBuilds& builds, const Isolation& isolation, const Salvaged& salvaged,
                     const TidySelection& selection) {
    if (salvaged.beyond_salvage) return {.error = salvaged.beyond_salvage};
    Tidied tidied = of_what_is_left(
        TidyPass(builds, isolation, salvaged.built, selection, true).over_own_files(), salvaged);
    if (may_have_more_to_see(tidied)) add_units(builds, isolation, salvaged, selection, false, tidied);
    return tidied;
}

Tidied tidy_whole(CourseBuilds& builds, const Isolation& isolation, const Recipe& recipe,
                  const TidySelection& selection) {
    // Most work compiles as it stands, and then needs no build.
    Tidied tidied = TidyPass(builds, isolation, recipe, selection, false).over_own_files();
    if (tidied.is_in_doubt) return tidied;
    const bool is_suite = recipe.target.kind == QuestionKind::suite;
    if (tidied.error || (may_have_more_to_see(tidied) && !is_suite)) {
        const Salvaged salvaged = build_alone({builds, isolation}, recipe);
        if (!salvaged.damage.empty()) return {.error = salvaged.damage.front().error};
        tidied = tidy_salvaged(builds, isolation, salvaged, selection);
    }
    if (may_have_more_to_see(tidied) && is_suite) add_suites(builds, isolation, recipe, selection, tidied);
    return tidied;
}

}  // namespace grader
