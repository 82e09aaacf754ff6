#include "compile/salvage/salvage.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "compile/join.h"
#include "compile/salvage/repairs.h"
#include "compile/sides.h"
#include "explain/messages.h"
#include "support/text.h"

namespace grader {
namespace {

/// A recipe's whole salvage may take as long as this many compiles of each unit at their limit.
constexpr double budget_in_compiles = 2;

class Salvager {
public:
    explicit Salvager(Workbench& bench) : bench_(bench) {}

    Salvaged try_to_build(Salvaged salvaged) {
        const Recipe& recipe = salvaged.built;
        Repairs repairs(bench_.builds().assignment(), salvaged);
        std::vector<Compilation> reports;
        std::vector<Side> sides;
        while (reports.size() < recipe.units.size()) {
            const std::string unit = recipe.units[reports.size()].file;
            const Compiled compiled = compile(salvaged, reports.size());
            const bool is_repaired = compiled.gave_up.empty() && repairs.apply(compiled.report, unit);
            if (!compiled.gave_up.empty()) {
                salvaged.beyond_salvage = {{unit}, compiled.gave_up};
            } else if (!is_repaired && !compiled.report.errors.empty()) {
                salvaged.beyond_salvage = student_view_of(compiled.report.errors.front(), recipe.target.file);
            }
            if (salvaged.beyond_salvage) return salvaged;
            reports.push_back(compiled.report);
            sides.push_back({recipe.units[sides.size()], compiled.report.suites_symbols, compiled.object});
            // A repair may have changed what an earlier unit reads. If it has not, the workbench remembers.
            if (is_repaired) {
                reports.clear();
                sides.clear();
            }
        }
        salvaged.report = joined_reports(recipe, reports);
        link(sides, salvaged);
        if (salvaged.linked.complaint.empty()) return salvaged;
        salvaged.beyond_salvage = {{recipe.target.file}, printable(salvaged.linked.complaint)};
        return salvaged;
    }

    bool suspects_prelude() const { return suspects_prelude_ && !hit_a_limit_; }
    bool is_shadowed() const { return is_shadowed_; }

private:
    void link(const std::vector<Side>& sides, Salvaged& salvaged) {
        const Recipe& recipe = salvaged.built;
        if (recipe.target.question().shares_process) {
            const std::optional<Note> forgery = forgery_in(sides, recipe, bench_.builds().assignment());
            if (forgery && salvaged.report.meddling.empty()) salvaged.report.meddling.push_back(*forgery);
        }
        salvaged.linked = bench_.link(recipe, objects_to_link(sides, recipe));
    }

    Compiled compile(Salvaged& salvaged, std::size_t index) {
        const double limit = budget_in_compiles * bench_.builds().assignment().limits.compile_cpu_seconds *
                             static_cast<double>(salvaged.built.units.size());
        if (spent_seconds_ > limit) {
            return {.gave_up = fmt::format(
                        "there are too many errors to find them all within the limit of {} s, which is "
                        "twice compile_cpu_seconds for each file",
                        limit)};
        }
        const Compiled compiled = bench_.compile(salvaged.built, index);
        spent_seconds_ += compiled.exit.cpu_seconds;
        salvaged.effort.add({.compile_seconds = compiled.exit.cpu_seconds,
                             .compile_memory_mb = compiled.exit.peak_memory_mb});
        hit_a_limit_ = !compiled.gave_up.empty();
        suspects_prelude_ = suspects_prelude_ || compiled.report.may_be_clash;
        is_shadowed_ = is_shadowed_ || compiled.report.is_shadowed;
        std::set<std::string> outlined;
        for (const Piece& piece : salvaged.outline) outlined.insert(piece.whole.file);
        std::ranges::copy_if(compiled.report.outline, std::back_inserter(salvaged.outline),
                             [&](const Piece& piece) { return !outlined.contains(piece.whole.file); });
        return compiled;
    }

    Workbench& bench_;
    double spent_seconds_ = 0;
    bool suspects_prelude_ = false;
    bool is_shadowed_ = false;
    bool hit_a_limit_ = false;
};

std::size_t losses_of(const Salvaged& salvaged) {
    return salvaged.beyond_salvage
               ? SIZE_MAX
               : salvaged.damage.size() + std::ranges::count_if(salvaged.built.calls, [](const Call& call) {
                     return call.refusal.has_value();
                 });
}

}  // namespace

Salvaged salvage(Workbench& bench, const Salvaged& start) {
    Salvager salvager(bench);
    Salvaged usual = salvager.try_to_build(start);
    usual.met_a_limit = usual.met_a_limit || usual.beyond_salvage;
    const bool is_shadowed = salvager.is_shadowed();
    const bool may_have_cost = losses_of(usual) != losses_of(start) && salvager.suspects_prelude();
    if (!start.built.with_prelude || (!is_shadowed && !may_have_cost)) return usual;
    Salvaged bare = start;
    bare.built.with_prelude = false;
    Salvaged without = Salvager(bench).try_to_build(bare);
    without.met_a_limit = without.met_a_limit || without.beyond_salvage;
    if (is_shadowed || losses_of(without) < losses_of(usual)) return without;
    usual.met_a_limit = usual.met_a_limit || without.met_a_limit;
    return usual;
}

}  // namespace grader
