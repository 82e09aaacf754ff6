#include "explain/watching/walk_of_run.h"

#include <fmt/format.h>

#include "support/text.h"

namespace grader {
namespace {

constexpr std::size_t largest_walk = 60 << 10;

Walk walk_through(const std::vector<const StepSeen*>& steps, const Watched& watched) {
    Walk walk;
    std::map<HeldVariable, int> places;
    for (const StepSeen* seen : steps) {
        const WatchSite& site = watched.sites[seen->place.site];
        const int loop = seen->place.loop;
        WalkStep& step = walk.steps.emplace_back(WalkStep{
            .kind = seen->kind,
            .number = seen->place.number,
            .file = printable_line(site.file),
            .line = site.line,
            .function = site.function,
            .depth = seen->place.depth,
            .round = seen->place.round,
            .loop_line = loop >= 0 && loop < std::ssize(watched.sites) ? watched.sites[loop].line : 0,
            .returned = seen->returned,
            .read = seen->read,
            .printed = seen->printed});
        for (HeldVariable variable : seen->variables) {
            variable.set_on_line = 0;
            const auto [known, is_new] = places.try_emplace(variable, static_cast<int>(places.size()));
            if (is_new) walk.variables.push_back(variable);
            step.variables.push_back(known->second);
        }
    }
    return walk;
}

}  // namespace

std::string walk_of_run(const Watched& watched, const std::string& test, const Texts& sources) {
    std::vector<const StepSeen*> steps;
    for (const StepSeen& step : watched.steps) {
        if (sources.contains(watched.sites[step.place.site].file)) steps.push_back(&step);
    }
    while (!steps.empty()) {
        Walk walk = walk_through(steps, watched);
        walk.test = printable_line(test);
        if (watched.tally.is_cut_short || steps.back()->place.number < watched.tally.steps)
            walk.ending = fmt::format("It was still running after {} steps.", steps.back()->place.number);
        if (std::string packed = packed_walk(walk); packed.size() <= largest_walk) return packed;
        drop_middle(steps);
    }
    return "";
}

}  // namespace grader
