#include "compile/salvage/salvage.h"

#include <algorithm>

#include "compile/salvage/repairs.h"
#include "support/text.h"

namespace grader {
namespace {

constexpr std::size_t longest_error = 400;
/// A file's whole salvage may take as long as this many compiles at their limit.
constexpr double budget_in_compiles = 2;

class Salvager {
public:
    Salvager(Workbench& bench, const Assignment& assignment, const CourseBuilds& builds)
        : bench_(bench), assignment_(assignment), builds_(builds) {}

    Salvaged attempt(SourceUnit unit) {
        Salvaged salvaged{.texts = unit.texts};
        Repairs repairs(assignment_, builds_, unit, salvaged);
        while (true) {
            if (spent_seconds_ > budget_in_compiles * assignment_.limits.compile_cpu_seconds) {
                return give_up(std::move(salvaged),
                               {{unit.file}, "there are too many errors to find them all in time"});
            }
            const Compiled compiled = bench_.compile(unit);
            spent_seconds_ += compiled.cpu_seconds;
            hit_a_limit_ = !compiled.gave_up.empty();
            if (hit_a_limit_) return give_up(std::move(salvaged), {{unit.file}, compiled.gave_up});
            salvaged.report = compiled.report;
            if (salvaged.outline.empty()) salvaged.outline = compiled.report.outline;
            suspects_prelude_ = suspects_prelude_ || compiled.report.may_be_clash;
            if (!repairs.apply(compiled.report)) break;
        }
        if (!salvaged.report.errors.empty()) {
            const CompileError error = student_view_of(salvaged.report.errors.front(), unit.file);
            return give_up(std::move(salvaged), error);
        }
        salvaged.built = unit;
        const std::string complaint = bench_.link();
        return complaint.empty() ? salvaged
                                 : give_up(std::move(salvaged), {{unit.file}, printable(complaint)});
    }

    bool should_try_without_prelude() const { return suspects_prelude_ && !hit_a_limit_; }

private:
    static Salvaged give_up(Salvaged salvaged, const CompileError& error) {
        salvaged.beyond_salvage = error;
        salvaged.met_a_limit = true;
        return salvaged;
    }

    Workbench& bench_;
    const Assignment& assignment_;
    const CourseBuilds& builds_;
    double spent_seconds_ = 0;
    bool suspects_prelude_ = false;
    bool hit_a_limit_ = false;
};

std::size_t losses_of(const Salvaged& salvaged) {
    return salvaged.beyond_salvage ? SIZE_MAX : salvaged.damage.size() + salvaged.dropped_calls.size();
}

}  // namespace

Note beyond_salvage_note(const std::string& file) {
    return {"beyond_salvage", file + " could not be built at all, so a marker should look at it", true, file};
}

CompileError student_view_of(const Diagnostic& error, const std::string& file) {
    CompileError shown{.where = {file}, .message = printable(clipped(error.message, longest_error))};
    const auto own =
        std::ranges::find_if(error.trail, [](const Location& place) { return place.file != calls_location; });
    if (own != error.trail.end()) shown.where = *own;
    if (!error.note_place) return shown;
    if (own == error.trail.end()) shown.where = *error.note_place;
    shown.detail = printable(clipped(error.note, longest_error));
    if (shown.where.line != error.note_place->line)
        shown.detail =
            error.note_place->file + ":" + std::to_string(error.note_place->line) + ": " + shown.detail;
    return shown;
}

Salvaged salvage(Workbench& bench, const Assignment& assignment, const CourseBuilds& builds,
                 const SourceUnit& unit) {
    Salvager salvager(bench, assignment, builds);
    Salvaged usual = salvager.attempt(unit);
    if (losses_of(usual) == 0 || !salvager.should_try_without_prelude()) return usual;

    const fs::path kept = bench.library().string() + ".kept";
    if (!usual.beyond_salvage) fs::rename(bench.library(), kept);
    SourceUnit bare = unit;
    bare.with_prelude = false;
    Salvaged without = salvager.attempt(bare);
    if (losses_of(without) < losses_of(usual)) return without;
    if (!usual.beyond_salvage) fs::rename(kept, bench.library());
    usual.met_a_limit = usual.met_a_limit || without.met_a_limit;
    return usual;
}

}  // namespace grader
