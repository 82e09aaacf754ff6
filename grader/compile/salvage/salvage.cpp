#include "compile/salvage/salvage.h"

#include <fmt/core.h>

#include <algorithm>

#include "compile/salvage/repairs.h"
#include "explain/messages.h"
#include "support/text.h"

namespace grader {
namespace {

/// A file's whole salvage may take as long as this many compiles at their limit.
constexpr double budget_in_compiles = 2;

class Salvager {
public:
    explicit Salvager(Workbench& bench) : bench_(bench) {}

    Salvaged try_to_build(SourceUnit start) {
        Salvaged salvaged{.texts = start.texts, .built = std::move(start)};
        const SourceUnit& unit = salvaged.built;
        Repairs repairs(bench_.builds().assignment(), salvaged);
        while (true) {
            if (spent_seconds_ >
                budget_in_compiles * bench_.builds().assignment().limits.compile_cpu_seconds) {
                return give_up(salvaged, {{unit.file}, "there are too many errors to find them all in time"});
            }
            const Compiled compiled = bench_.compile(unit);
            spent_seconds_ += compiled.cpu_seconds;
            hit_a_limit_ = !compiled.gave_up.empty();
            if (hit_a_limit_) return give_up(salvaged, {{unit.file}, compiled.gave_up});
            salvaged.report = compiled.report;
            if (salvaged.outline.empty()) salvaged.outline = compiled.report.outline;
            suspects_prelude_ = suspects_prelude_ || compiled.report.may_be_clash;
            if (!repairs.apply(compiled.report)) break;
        }
        if (!salvaged.report.errors.empty()) {
            const CompileError error = student_view_of(salvaged.report.errors.front(), unit.file);
            return give_up(salvaged, error);
        }
        const std::string complaint = bench_.link();
        return complaint.empty() ? salvaged : give_up(salvaged, {{unit.file}, printable(complaint)});
    }

    bool should_try_without_prelude() const { return suspects_prelude_ && !hit_a_limit_; }

private:
    static Salvaged give_up(Salvaged salvaged, const CompileError& error) {
        salvaged.beyond_salvage = error;
        salvaged.met_a_limit = true;
        return salvaged;
    }

    Workbench& bench_;
    double spent_seconds_ = 0;
    bool suspects_prelude_ = false;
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

std::vector<Note> notes_on(const Salvaged& salvaged, const std::vector<CompileError>& shown) {
    const std::string& file = salvaged.built.file;
    if (salvaged.beyond_salvage)
        return {{"beyond_salvage", file + " could not be built at all, so a marker should look at it", true,
                 file}};
    std::vector<Note> notes;
    for (const Damage& damage : salvaged.damage) {
        const Location& where = damage.error.where;
        if (damage.is_guess) {
            notes.push_back({"unbalanced_braces",
                             fmt::format("{}:{}: the braces do not pair up, so the functions were told apart "
                                         "by their indentation",
                                         where.file, where.line),
                             true, file});
        } else if (!contains(shown, damage.error) && !damage.is_knock_on) {
            notes.push_back(
                {"salvaged",
                 fmt::format("{}:{}: code that does not {} was left out: {}", where.file, where.line,
                             contains(salvaged.of_linking, damage.error) ? "link" : "compile",
                             damage.error.message),
                 false, file});
        }
    }
    return notes;
}

Salvaged salvage(Workbench& bench, const SourceUnit& unit) {
    Salvager salvager(bench);
    Salvaged usual = salvager.try_to_build(unit);
    if (losses_of(usual) == 0 || !salvager.should_try_without_prelude()) return usual;

    const fs::path kept = bench.library().string() + ".kept";
    if (!usual.beyond_salvage) fs::rename(bench.library(), kept);
    SourceUnit bare = unit;
    bare.with_prelude = false;
    Salvaged without = salvager.try_to_build(bare);
    if (losses_of(without) < losses_of(usual)) return without;
    if (!usual.beyond_salvage) fs::rename(kept, bench.library());
    usual.met_a_limit = usual.met_a_limit || without.met_a_limit;
    return usual;
}

}  // namespace grader
