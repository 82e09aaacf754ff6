#include "compile/tidy/tidy.h"

#include <fmt/format.h>

#include <algorithm>

#include "compile/salvage/blanking.h"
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

}  // namespace

Tidied Tidier::of_units(const Salvaged& salvaged, const Tidied& so_far) const {
    if (salvaged.beyond_salvage) return {.error = salvaged.beyond_salvage};
    const TidyPass pass(builds, isolation, salvaged.built, selection, Borrowing::from_prelude);
    return of_what_is_left(pass.over_units(so_far.has_code_left_out), salvaged);
}

Tidied Tidier::of_salvaged(const Salvaged& salvaged) const {
    if (salvaged.beyond_salvage) return {.error = salvaged.beyond_salvage};
    const TidyPass pass(builds, isolation, salvaged.built, selection, Borrowing::from_prelude);
    Tidied tidied = of_what_is_left(pass.over_own_files(), salvaged);
    if (tidied.may_have_more_to_see()) tidied.add(of_units(salvaged, tidied));
    return tidied;
}

bool Tidier::is_needless_for(const Recipe& recipe) const {
    if (!selection.is_only_usual_warnings()) return false;
    Workbench bench(builds, isolation);
    return std::ranges::all_of(files_to_tidy(builds.assignment(), recipe), [&](const std::string& file) {
        const auto unit = std::ranges::find(recipe.units, file, &SourceUnit::file);
        return unit != recipe.units.end() &&
               bench.compile(recipe, unit - recipe.units.begin()).report.is_free_of_warnings;
    });
}

Tidied Tidier::as_they_stand(const Recipe& recipe) const {
    return TidyPass(builds, isolation, recipe, selection, Borrowing::none).over_own_files();
}

Tidied Tidier::once_built(const Recipe& recipe) const {
    const Salvaged salvaged = build_alone({builds, isolation}, recipe);
    if (!salvaged.damage.empty()) return {.error = salvaged.damage.front().error};
    return of_salvaged(salvaged);
}

}  // namespace grader
